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
  /** The terminal's size. These are fields and not getters, because blessed reads them for every cell. */
  cols: number = 0;
  rows: number = 0;

  constructor(
    private readonly output: SizedOutput,
    readonly clear: () => void,
  ) {
    super();
    this.readSize();
    output.on('resize', this.resized);
  }

  setupTput(): void {}

  destroy(): void {
    this.output.off('resize', this.resized);
  }

  private readSize(): void {
    // Some terminals, such as a serial line, report no size.
    this.cols = this.output.columns || 80;
    this.rows = this.output.rows || 24;
  }

  private readonly resized = (): void => {
    this.readSize();
    this.emit('resize');
  };
}

/** A screen that holds the cells, hosts widgets and passes on events. `clear` must blank the terminal. */
export function createScreen(output: SizedOutput, clear: () => void): Screen {
  const program = new BareProgram(output, clear);
  const screen = new Screen({ program, fullUnicode: true });
  program.isAlt = false;
  screen.alloc();
  return screen;
}
