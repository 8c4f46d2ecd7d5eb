import jsQR from 'jsqr';
import type { Emulator } from './Emulator';

const PIXELS_PER_MODULE = 4;
/** The palette's blacks and whites. Any other colour is taken as the terminal's default. */
const BRIGHTNESS: Record<number, number> = { 0: 0, 15: 255, 16: 0, 231: 255 };

/**
 * Returns the text of the QR code on a screen, as a camera would read it on a terminal with this background. A code
 * that is light on dark is not read, since some cameras cannot.
 */
export function scanQrCode(screen: Emulator, background: 'dark' | 'light') {
  const [width, height] = [screen.term.cols * PIXELS_PER_MODULE, screen.term.rows * 2 * PIXELS_PER_MODULE];
  const pixels = new Uint8ClampedArray(4 * width * height);
  const ground = background === 'dark' ? 0 : 255;
  for (let y = 0; y < height; y++) {
    const halfRow = Math.floor(y / PIXELS_PER_MODULE);
    for (let x = 0; x < screen.term.cols; x++) {
      const cell = screen.cell(x, halfRow >> 1);
      const isInk = ['█', halfRow % 2 === 0 ? '▀' : '▄'].includes(cell.getChars());
      const showsForeground = isInk !== Boolean(cell.isInverse());
      const brightness = showsForeground
        ? (BRIGHTNESS[cell.getFgColor()] ?? 255 - ground)
        : (BRIGHTNESS[cell.getBgColor()] ?? ground);
      const start = 4 * (y * width + x * PIXELS_PER_MODULE);
      pixels.fill(brightness, start, start + 4 * PIXELS_PER_MODULE);
    }
  }
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

/** Waits until a screen shows the address for phones, and returns its parts. */
export async function readPhoneAddress(screen: Emulator) {
  const ADDRESS = /(http:\/\/127\.0\.0\.1:(\d+)\/#(\w+))\s/;
  await screen.waitFor(ADDRESS);
  const [, url, port, code] = ADDRESS.exec(screen.text)!;
  return { url, port: Number(port), code };
}
