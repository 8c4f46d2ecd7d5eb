import type Screen from 'blessed/lib/widgets/screen';
import { toAsciiCell } from './ascii';
import { encodeStyleChange, PLAIN, type Style, WIDE_CHAR_TAIL } from './style';

/** A run of neighbouring changed cells that can be sent in one style. */
interface CellRun {
  readonly x: number;
  readonly y: number;
  style: Style;
  text: string;
  end: number;
  isBlank: boolean;
}

/** With up to this many runs, sorting them by style saves bytes. */
const MAX_RUNS_TO_SORT = 48;

/**
 * Returns the bytes that turn `shown` into `target`, and updates `shown` to match. This replaces blessed's `draw`,
 * which repeats the position and style on every line.
 */
export function encodeFrame(target: Screen.Line[], shown: Screen.Line[], ascii: boolean): string {
  const runs: CellRun[] = [];
  for (let y = 0; y < target.length; y++) {
    if (target[y].dirty) collectRuns(target[y], shown[y], y, ascii, runs);
    target[y].dirty = false;
  }
  if (runs.length <= MAX_RUNS_TO_SORT) runs.sort((a, b) => a.style - b.style);
  let bytes = '';
  let style = PLAIN;
  let previous: CellRun | undefined;
  for (const run of runs) {
    bytes += encodeMove(run, previous) + encodeStyleChange(style, run.style) + run.text;
    style = run.style;
    // After the last column, terminals disagree on where the cursor is.
    previous = run.end < target[run.y].length ? run : undefined;
  }
  return bytes + encodeStyleChange(style, PLAIN);
}

function collectRuns(
  target: Screen.Line,
  shown: Screen.Line,
  y: number,
  ascii: boolean,
  runs: CellRun[],
): void {
  let run: CellRun | undefined;
  for (let x = 0; x < target.length; x++) {
    const style = target[x][0];
    const char = target[x][1];
    if (style === shown[x][0] && char === shown[x][1]) continue;
    shown[x][0] = style;
    shown[x][1] = char;
    if (char === WIDE_CHAR_TAIL) continue;
    const width = target[x + 1]?.[1] === WIDE_CHAR_TAIL ? 2 : 1;
    const isBlank = char === ' ' && style === PLAIN;
    if (run?.end !== x || !canJoin(run, style, isBlank)) {
      run = { x, y, style, text: '', end: x, isBlank };
      runs.push(run);
    }
    if (!isBlank) run.style = style;
    run.isBlank &&= isBlank;
    run.text += ascii && (char > '~' || char.length > 1) ? toAsciiCell(char).repeat(width) : char;
    run.end += width;
  }
}

/**
 * Returns whether a cell can be added to a run. A space looks the same in any colour, so it joins its neighbours
 * unless they are inverse or bold.
 */
function canJoin(run: CellRun, style: Style, isBlank: boolean): boolean {
  return run.style === style || ((isBlank || run.isBlank) && run.style >> 18 === 0 && style >> 18 === 0);
}

function encodeMove({ x, y }: CellRun, previous: CellRun | undefined): string {
  const absolute = `\x1b[${y + 1};${x + 1}H`;
  if (!previous || y < previous.y || y > previous.y + 1) return absolute;
  const cols = x - previous.end;
  const horizontal = cols > 0 ? `\x1b[${cols}C` : cols < -3 ? `\x1b[${-cols}D` : '\b'.repeat(-cols);
  // ESC D moves down a row and keeps the column.
  const relative = y > previous.y ? `\x1bD${horizontal}` : horizontal;
  return relative.length < absolute.length ? relative : absolute;
}
