import type Screen from 'blessed/lib/widgets/screen';
import type { Clock } from '../core/clock';
import { getMatchingKeyNames, getPhysicalKey, type Key } from '../terminal/keys';
import type { TerminalInput } from '../terminal/TerminalInput';
import type { Binding } from './bindings';
import type { View } from './View';

/** The range of intervals at which systems repeat a held key. Fingers are slower, and scripts are faster. */
const REPEAT_GAP_MS = { min: 12, max: 100 };
/** The longest that a system waits before it starts to repeat a held key. */
const MAX_REPEAT_DELAY_MS = 1000;
const PRESSES_BEFORE_REPEAT = 3;

/**
 * Distinguishes the repeats of a held key from separate presses. Most terminals do not mark repeats, and there the
 * first repeat looks like a second press. The second repeat therefore counts as a press too, so that a toggle ends in
 * the state that the real press gave it.
 */
class KeyRepeatDetector {
  private name: string = '';
  private lastPressTime: number = 0;
  /** The number of recent presses that could all come from holding one key down. */
  private streak: number = 0;

  constructor(private readonly clock: Clock) {}

  /**
   * Returns whether a key press is a repeat. It must be called for every press, because it measures the gaps between
   * them.
   */
  isRepeat({ name, isRepeat }: Key): boolean {
    const now = this.clock.now();
    const gap = now - this.lastPressTime;
    // A slow connection delivers repeats in bursts, so once a key is known to be held, any short gap counts.
    const isQuick =
      gap <= REPEAT_GAP_MS.max && (gap >= REPEAT_GAP_MS.min || this.streak > PRESSES_BEFORE_REPEAT);
    const isFirstRepeat = gap > REPEAT_GAP_MS.max && gap <= MAX_REPEAT_DELAY_MS;
    this.streak = name !== this.name ? 1 : isQuick ? this.streak + 1 : isFirstRepeat ? 2 : 1;
    this.name = name;
    this.lastPressTime = now;
    return isRepeat ?? this.streak > PRESSES_BEFORE_REPEAT;
  }
}

type InputOf<Type extends TerminalInput['type']> = TerminalInput & { readonly type: Type };

/** The parts of the app that `EventController` sends input to. */
export interface InputTarget {
  readonly clock: Clock;
  /** The view that receives input. It is undefined while the terminal is too small to show the view. */
  readonly activeView: View | undefined;
  getBindings(): readonly Binding[];
  handleClick(x: number, y: number): void;
  /** Called before a key press, click, wheel turn or paste is handled. */
  onUserInput(): void;
  repaint(): void;
  suspend(): void;
  quit(): void;
}

/** Dispatches the blessed screen's input events to the active view and its key bindings. */
export class EventController {
  /**
   * The release handler for each key that is down. A release goes to the binding that got the press, even if the view
   * has changed since.
   */
  private readonly releaseHandlers: Map<string, () => void> = new Map();
  private readonly repeatDetector: KeyRepeatDetector;

  constructor(
    screen: Screen,
    private readonly app: InputTarget,
  ) {
    this.repeatDetector = new KeyRepeatDetector(app.clock);
    screen.on('keypress', (_char: string | undefined, key: Key) => this.keyPressed(key));
    screen.on('keyrelease', ({ key }: { key: Key }) => this.onKeyRelease(key));
    screen.on('wheel', ({ direction }: InputOf<'wheel'>) => this.onWheel(direction));
    screen.on('pointer', ({ x, y }: InputOf<'pointer'>) => this.runInput(() => app.handleClick(x, y)));
    screen.on('drag', ({ x, y }: InputOf<'drag'>) => app.activeView?.onDrag?.(x, y));
    screen.on('paste', ({ text }: InputOf<'paste'>) => this.runInput(() => app.activeView?.onPaste?.(text)));
    screen.on('focusLost', () => app.activeView?.onFocusLost?.());
  }

  keyPressed(key: Key): void {
    const { app } = this;
    const isRepeat = this.repeatDetector.isRepeat(key);
    const name = key.modifiers?.length || key.usLayoutKey ? this.resolveKeyName(key) : key.name;
    if (name === 'ctrl-c') return app.quit();
    if (name === 'ctrl-z') return app.suspend();
    if (name === 'ctrl-l') return app.repaint();
    app.onUserInput();
    if (app.activeView?.interceptKey?.(key)) return;
    const binding = this.findBinding(name);
    if (!binding || (binding.ignoresRepeat && isRepeat)) return;
    if (binding.release) this.releaseHandlers.set(getPhysicalKey(key), binding.release);
    binding.press(name === key.name ? key : { ...key, name });
  }

  onKeyRelease(key: Key): void {
    const release = this.releaseHandlers.get(getPhysicalKey(key));
    this.releaseHandlers.delete(getPhysicalKey(key));
    release?.();
    this.app.activeView?.onKeyRelease?.(key);
  }

  /** Runs the binding whose id is `up` or `down`. Those only scroll or choose, so the wheel never rotates a piece. */
  private onWheel(direction: 'up' | 'down'): void {
    const binding = this.app.getBindings().find(({ id }) => id === direction);
    this.runInput(() => binding?.press({ name: direction }));
  }

  /**
   * Returns the name under which a key press is dispatched. Ctrl-C always quits. Otherwise a bound key wins, so for a
   * player who rotates with Ctrl and with Z, Ctrl-Z rotates and does not suspend.
   */
  private resolveKeyName(key: Key): string {
    const isBound = (name: string): boolean => this.findBinding(name) !== undefined;
    const names = getMatchingKeyNames(key, isBound);
    if (names.includes('ctrl-c')) return 'ctrl-c';
    return names.find(isBound) ?? names.find((name) => name === 'ctrl-z' || name === 'ctrl-l') ?? key.name;
  }

  private findBinding(name: string): Binding | undefined {
    const hasKey = ({ keys }: Binding): boolean => keys.includes(name);
    // The view's bindings take priority anyway, and searching them first keeps a move in a game cheap.
    return this.app.activeView?.getBindings().find(hasKey) ?? this.app.getBindings().find(hasKey);
  }

  private runInput(action: () => void): void {
    this.app.onUserInput();
    action();
  }
}
