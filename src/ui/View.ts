import type Screen from 'blessed/lib/widgets/screen';
import type { Clock } from '../core/clock';
import { InputError } from '../core/errors';
import type { Preferences } from '../core/Preferences';
import type { Settings } from '../storage/Settings';
import type { Store } from '../storage/Store';
import type { Key } from '../terminal/keys';
import type { Binding } from './bindings';
import type { Canvas } from './Canvas';
import type { Keymap } from './Keymap';
import type { Size } from './Rect';
import type { Theme } from './Theme';

/** One screen. The app shows the top of a stack of them. */
export interface View {
  /** The keys that work now. */
  bindings(): readonly Binding[];
  /** Draws on a blank canvas. */
  draw(canvas: Canvas): void;
  /** Redraws only what has changed since the last frame. A view that has this calls `redraw` for anything larger. */
  update?(canvas: Canvas): void;

  /** What help shows: some paragraphs, and the keys if those that work now are not the whole story. */
  help?(): { readonly title: string; readonly text: readonly string[]; readonly keys?: readonly Binding[] };
  /** Drawn over the view beneath it. */
  readonly isOverlay?: boolean;
  readonly minimumSize?: Size;
  /** Turns on the kitty keyboard protocol, where there is one: releases, repeats, lone modifiers and places. */
  readonly wantsReleases?: boolean;
  /** The player's own keys that it uses. The app warns, once, of any that this terminal cannot report. */
  readonly keymapInUse?: Keymap;
  /** Leaves the mouse to the terminal, so that text can be selected. */
  readonly isSelectable?: boolean;
  /** Printable keys are text here, so no binding has them. */
  readonly isTyping?: boolean;

  /** Why the process must not be suspended while this is open, if that is so. */
  readonly staysAwake?: string;

  /** Called on every open view when `q` is pressed. Returns true if it asks the user instead of letting the program end. */
  askBeforeQuit?(): boolean;
  /** Sees each key before the bindings do, and says whether it took it. */
  capture?(key: Key): boolean;
  /** Hears of each key that comes up, where the terminal says so. */
  captureRelease?(key: Key): void;
  paste?(text: string): void;
  /** The pointer has moved to this column and row, with its button down. The view asks for its own frame. */
  drag?(x: number, y: number): void;

  /** It has come to the top, for the first time or again. */
  onShow?(): void;
  /** It can no longer be seen: it was covered, the terminal is too small, or the program was suspended. */
  onHide?(): void;
  onFocusLost?(): void;
  /** Games that could not be saved now have been. */
  onSavedLate?(): void;
  /** It has left the stack, and must stop its timers and workers. */
  onClose?(): void;
}

/** A last line for a terminal that has been given back, and the exit code. */
export interface ExitMessage {
  readonly line: string;
  readonly code: number;
}

/** What every app offers its views. None of it reaches a file, so it is all that a guest's app has. */
export interface ViewContext {
  /** For making panes. */
  readonly screen: Screen;
  readonly clock: Clock;
  readonly settings: Preferences;
  readonly theme: Theme;
  readonly reportsReleases: boolean;
  readonly hasMouse: boolean;

  /** Calls `then` once the terminal has said what it can do, or has kept silent for long enough. */
  onceTerminalIsKnown(then: () => void): void;
  open(view: View): void;
  /** Closes the top view, and opens `view` in its place. */
  replace(view: View): void;
  back(): void;
  /** Closes whatever lies over `view`. */
  backTo(view: View): void;
  showHelp(): void;
  quit(parting?: ExitMessage): void;
  /** The process waits a moment for this before it ends. */
  finishFirst(work: Promise<void>): void;

  /** Asks for a frame in which the top view draws everything. */
  redraw(): void;
  /** Asks for a frame in which it may update only what changed. */
  refresh(): void;
  /** Shows a line above the footer until the next key. A warning stays some seconds at least. */
  notify(text: string, tone?: 'note' | 'warning'): void;
}

/** What the app on this machine offers its views. */
export interface AppContext extends ViewContext {
  readonly store: Store;
  readonly settings: Settings;
  /** For a new game. With `--seed`, that seed first and then its followers. */
  newSeed(): number;
  readonly isSeeded: boolean;
}

/** Runs `action`, and shows bad input as a warning where it would otherwise end the program. */
export function catchInputError<T>(context: ViewContext, action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    context.notify(error.message, 'warning');
    return undefined;
  }
}
