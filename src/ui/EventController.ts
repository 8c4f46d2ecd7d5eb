import type Screen from 'blessed/lib/widgets/screen';
import type { Input, Key } from '../terminal/input';
import type { Binding } from './bindings';
import type { View } from './View';

type InputOf<Type extends Input['type']> = Input & { readonly type: Type };

/** What the controller steers. */
export interface Steerable {
  /** The view that takes input; none while the terminal is too small to show it. */
  readonly activeView: View | undefined;
  bindings(): readonly Binding[];
  clickAt(x: number, y: number): void;
  /** Something came from the user. */
  touched(): void;
  repaint(): void;
  suspend(): void;
  quit(): void;
}

/** Turns the blessed screen's events into commands, by way of the bindings that work now. */
export class EventController {
  constructor(
    screen: Screen,
    private readonly app: Steerable,
  ) {
    screen.on('keypress', (_char: string | undefined, key: Key) => this.keyPressed(key));
    screen.on('keyrelease', ({ key }: { key: Key }) => this.keyReleased(key));
    screen.on('wheel', ({ direction }: InputOf<'wheel'>) => this.wheelTurned(direction));
    screen.on('pointer', ({ x, y }: InputOf<'pointer'>) => this.handle(() => app.clickAt(x, y)));
    screen.on('paste', ({ text }: InputOf<'paste'>) => this.handle(() => app.activeView?.paste?.(text)));
    screen.on('focusLost', () => app.activeView?.onFocusLost?.());
  }

  keyPressed(key: Key): void {
    const { app } = this;
    if (key.name === 'ctrl-c') return app.quit();
    if (key.name === 'ctrl-z') return app.suspend();
    if (key.name === 'ctrl-l') return app.repaint();
    this.handle(() => {
      if (!app.activeView?.capture?.(key)) this.bindingOf(key.name)?.press(key);
    });
  }

  keyReleased(key: Key): void {
    this.bindingOf(key.name)?.release?.();
  }

  /** The wheel works the keys that scroll or choose, and so never turns a piece. */
  private wheelTurned(direction: 'up' | 'down'): void {
    this.handle(() =>
      this.app
        .bindings()
        .find(({ id }) => id === direction)
        ?.press({ name: direction }),
    );
  }

  private bindingOf(name: string): Binding | undefined {
    const has = ({ keys }: Binding): boolean => keys.includes(name);
    // The view's own come first anyway, and asking only for those keeps a move cheap.
    return this.app.activeView?.bindings().find(has) ?? this.app.bindings().find(has);
  }

  private handle(action: () => void): void {
    this.app.touched();
    action();
  }
}
