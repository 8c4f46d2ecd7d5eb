import type Screen from 'blessed/lib/widgets/screen';
import type { Clock } from '../core/clock';
import { InputError } from '../core/errors';
import type { Preferences } from '../core/Preferences';
import type { GameStore } from '../storage/GameStore';
import type { Settings } from '../storage/Settings';
import type { Key } from '../terminal/keys';
import type { Binding } from './bindings';
import type { Canvas } from './Canvas';
import type { Keymap } from './Keymap';
import type { Size } from './Rect';
import type { Theme } from './Theme';

/** A screen of the program. The app holds a stack of views and shows the top one. */
export interface View {
  /** Returns the key bindings that work at the moment. */
  getBindings(): readonly Binding[];
  /** Draws the view on a blank canvas. */
  draw(canvas: Canvas): void;
  /**
   * Redraws only what has changed since the last frame. A view that implements this must call `redraw` when it needs
   * a full frame.
   */
  update?(canvas: Canvas): void;

  /**
   * Returns the content of the help screen. `keys` is needed only if help should list more than the current bindings.
   */
  getHelp?(): {
    readonly title: string;
    readonly text: readonly string[];
    readonly keys?: readonly Binding[];
  };
  /** Whether the view is drawn over the view beneath it. */
  readonly isOverlay?: boolean;
  readonly minimumSize?: Size;
  /**
   * Turns on the kitty keyboard protocol if the terminal has it. The protocol reports releases, repeats, lone
   * modifiers and physical key positions.
   */
  readonly wantsReleases?: boolean;
  /** The keymap that the view uses. The app warns once if it has keys that this terminal cannot report. */
  readonly keymapInUse?: Keymap;
  /** Turns off mouse reporting, so that the user can select text. */
  readonly isSelectable?: boolean;
  /** Whether the user is typing text. The common bindings then give up their printable keys. */
  readonly isTyping?: boolean;

  /** If set, Ctrl-Z shows this message and does not suspend the process while the view is open. */
  readonly noSuspendReason?: string;

  /**
   * Called on every open view when `q` is pressed. Returns true if the view asks the user first, which stops the
   * program from ending.
   */
  askBeforeQuit?(): boolean;
  /** Called with each key press before the bindings are. Returns true if the view has handled the key. */
  interceptKey?(key: Key): boolean;
  /** Called when a key is released, in terminals that report releases. */
  onKeyRelease?(key: Key): void;
  onPaste?(text: string): void;
  /**
   * Called when the pointer moves to this column and row with its button down. The view must request any frame
   * itself.
   */
  onDrag?(x: number, y: number): void;

  /** Called each time the view comes to the top of the stack. */
  onShow?(): void;
  /**
   * Called when the view stops being visible: it is covered, the terminal is too small, or the program is suspended.
   */
  onHide?(): void;
  onFocusLost?(): void;
  /** Called when games that failed to save earlier have been saved. */
  onSaveRecovered?(): void;
  /** Called when the view leaves the stack. The view must stop its timers and workers. */
  onClose?(): void;
}

/** A line to print after the terminal has been restored, and the exit code. */
export interface ExitMessage {
  readonly line: string;
  readonly code: number;
}

export type NoticeTone = 'note' | 'warning' | 'refusal';

/** The services that every app offers its views. None of them touches a file, so a guest's app offers only these. */
export interface ViewContext {
  /** The blessed screen, for creating panes. */
  readonly screen: Screen;
  readonly clock: Clock;
  readonly settings: Preferences;
  readonly theme: Theme;
  readonly reportsReleases: boolean;
  readonly hasMouse: boolean;

  /** Calls `callback` once the terminal has reported its capabilities, or the wait for them has timed out. */
  afterTerminalProbe(callback: () => void): void;
  /** Opens `view` on top of the stack. */
  open(view: View): void;
  /** Closes the top view, and opens `view` in its place. */
  replace(view: View): void;
  /** Closes the top view, unless it is the only one. */
  back(): void;
  /** Closes every view above `view`. */
  backTo(view: View): void;
  showHelp(): void;
  quit(exitMessage?: ExitMessage): void;
  /** Makes the process wait briefly for `work` before it exits. */
  delayExitUntil(work: Promise<void>): void;

  /** Requests a frame in which the top view draws everything. */
  redraw(): void;
  /** Requests a frame in which the top view may update only what has changed. */
  requestUpdate(): void;
  /**
   * Shows a message above the footer until the next key press. A warning stays for at least a few seconds. So does a
   * refusal, unless a later key press leads to another message.
   */
  notify(text: string, tone?: NoticeTone): void;
  /** Puts text on the clipboard, if the terminal allows that. No terminal reports whether it did. */
  copyToClipboard(text: string): void;
}

/** The services that the local user's app offers its views, including access to files. */
export interface AppContext extends ViewContext {
  readonly store: GameStore;
  readonly settings: Settings;
  /** Returns the seed for a new game. With `--seed`, that seed comes first and the later seeds follow from it. */
  newSeed(): number;
  /** Whether `--seed` was given. */
  readonly isSeeded: boolean;
}

/**
 * Runs `action` and returns its result. If it throws an InputError, shows the message as a refusal and returns
 * undefined.
 */
export function catchInputError<T>(context: ViewContext, action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    context.notify(error.message, 'refusal');
    return undefined;
  }
}
