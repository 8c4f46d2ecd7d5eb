import type Screen from 'blessed/lib/widgets/screen';
import { asciiCell } from './ascii';
import { PLAIN, restyle, type Style, WIDE_TAIL } from './style';

/** Neighbouring changed cells of one style. */
interface Run {
  readonly x: number;
  readonly y: number;
  style: Style;
  text: string;
  end: number;
  isBlank: boolean;
}

/** Up to this many runs, it pays to send all those of one style together. */
const FEW_RUNS = 48;

/**
 * The bytes that turn `shown` into `wanted`; `shown` is updated to match.
 * This stands in for blessed's own `draw`, which restates position and style on every line.
 */
export function encodeFrame(wanted: Screen.Line[], shown: Screen.Line[], ascii: boolean): string {
  const runs: Run[] = [];
  for (let y = 0; y < wanted.length; y++) {
    if (wanted[y].dirty) collectRuns(wanted[y], shown[y], y, ascii, runs);
    wanted[y].dirty = false;
  }
  if (runs.length <= FEW_RUNS) runs.sort((a, b) => a.style - b.style);
  let bytes = '';
  let style = PLAIN;
  let last: Run | undefined;
  for (const run of runs) {
    bytes += moveTo(run, last) + restyle(style, run.style) + run.text;
    style = run.style;
    // After the last column, terminals disagree on where the cursor is.
    last = run.end < wanted[run.y].length ? run : undefined;
  }
  return bytes + restyle(style, PLAIN);
}

function collectRuns(wanted: Screen.Line, shown: Screen.Line, y: number, ascii: boolean, runs: Run[]): void {
  let run: Run | undefined;
  for (let x = 0; x < wanted.length; x++) {
    const style = wanted[x][0];
    const char = wanted[x][1];
    if (style === shown[x][0] && char === shown[x][1]) continue;
    shown[x][0] = style;
    shown[x][1] = char;
    if (char === WIDE_TAIL) continue;
    const width = wanted[x + 1]?.[1] === WIDE_TAIL ? 2 : 1;
    const isBlank = char === ' ' && style === PLAIN;
    if (run?.end !== x || !canJoin(run, style, isBlank)) {
      run = { x, y, style, text: '', end: x, isBlank };
      runs.push(run);
    }
    if (!isBlank) run.style = style;
    run.isBlank &&= isBlank;
    run.text += ascii && (char > '~' || char.length > 1) ? asciiCell(char).repeat(width) : char;
    run.end += width;
  }
}

/** A space looks the same in any colour, so it goes with its neighbours unless they are inverse or bold. */
function canJoin(run: Run, style: Style, isBlank: boolean): boolean {
  return run.style === style || ((isBlank || run.isBlank) && run.style >> 18 === 0 && style >> 18 === 0);
}

function moveTo({ x, y }: Run, last: Run | undefined): string {
  const absolute = `\x1b[${y + 1};${x + 1}H`;
  if (!last || y < last.y || y > last.y + 1) return absolute;
  const cols = x - last.end;
  const across = cols > 0 ? `\x1b[${cols}C` : cols < -3 ? `\x1b[${-cols}D` : '\b'.repeat(-cols);
  // ESC D steps down a row and keeps the column.
  const relative = y > last.y ? `\x1bD${across}` : across;
  return relative.length < absolute.length ? relative : absolute;
}
