import { encode } from 'uqr';
import type { Size } from '../../ui/Rect';

/** The widths of the blank margin, in modules. The standard asks for 4, and cameras manage with 2. */
const QUIET_ZONES = [4, 2];
const MAX_SCALE = 3;

/** The character for a cell, by whether its upper half (1) and its lower half (2) are dark. */
const HALF_BLOCKS = ' ▀▄█';

/**
 * Returns the rows of the largest QR code for `text` that fits in `space`, or undefined if none does. The blocks are
 * the dark modules. Each cell holds two rows of modules, which makes them square.
 */
export function formatQrCode(text: string, space: Size): string[] | undefined {
  const side = Math.min(space.width, 2 * space.height);
  const code = QUIET_ZONES.map((border) => encode(text, { border })).find(({ size }) => size <= side);
  if (!code) return undefined;
  const scale = Math.min(MAX_SCALE, Math.floor(side / code.size));
  const getBit = (x: number, y: number): number =>
    Number(code.data.at(Math.floor(y / scale))?.[Math.floor(x / scale)] === true);
  const length = code.size * scale;
  return Array.from({ length: Math.ceil(length / 2) }, (_, row) =>
    Array.from({ length }, (_, x) => HALF_BLOCKS[getBit(x, 2 * row) + 2 * getBit(x, 2 * row + 1)]).join(''),
  );
}
