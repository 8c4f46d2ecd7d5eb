import Screen from 'blessed/lib/widgets/screen';
import { EventEmitter } from 'node:events';

export type SizedOutput = EventEmitter & { columns: number; rows: number };

/**
 * As much of blessed's `Program` as its screen needs. The real one parses keys and terminfo, gets
 * both wrong on modern terminals, and is slow to start. `Terminal` does those jobs.
 */
class BareProgram extends EventEmitter {
  readonly options: object = {};
  readonly tput: object = { unicode: true };
  /** While true, the screen leaves the terminal's modes alone on entering; while false, on leaving. */
  isAlt: boolean = true;

  constructor(
    private readonly output: SizedOutput,
    readonly clear: () => void,
  ) {
    super();
    output.on('resize', this.resized);
  }

  // Some terminals, such as a serial line, report no size.
  get cols(): number {
    return this.output.columns || 80;
  }

  get rows(): number {
    return this.output.rows || 24;
  }

  setupTput(): void {}

  destroy(): void {
    this.output.off('resize', this.resized);
  }

  private readonly resized = (): void => void this.emit('resize');
}

/** A screen that holds the cells, hosts widgets and passes on events. `clear` must blank the terminal. */
export function createScreen(output: SizedOutput, clear: () => void): Screen {
  const program = new BareProgram(output, clear);
  const screen = new Screen({ program, fullUnicode: true });
  program.isAlt = false;
  screen.alloc();
  return screen;
}
