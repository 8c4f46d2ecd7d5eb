// Every command prints through this module, which removes control characters from all text, whatever its source.

import { toAsciiText } from '../terminal/ascii';
import { detectCapabilities } from '../terminal/capabilities';
import { encodeStyleChange, PLAIN, type Style } from '../terminal/style';
import { type CsvValue, toCsv } from '../text/csv';
import { formatBar, formatPercent } from '../text/format';
import { stripControls, toSafeJson } from '../text/text';
import type { Flags } from './Flags';

const DRAWING_GLYPHS = /[█░±…→≈×]/g;

/**
 * Returns text that the terminal can show. `--ascii` converts everything to ASCII. In a locale that is not UTF-8,
 * only the drawing glyphs are converted, so that names stay as they were typed.
 */
function adaptToTerminal(text: string, flags: Flags | undefined): string {
  if (flags?.has('ascii')) return toAsciiText(text);
  return detectCapabilities(process.env).unicode ? text : text.replace(DRAWING_GLYPHS, toAsciiText);
}

export function printLines(lines: readonly string[], flags?: Flags): void {
  process.stdout.write(adaptToTerminal(lines.map((line) => `${stripControls(line)}\n`).join(''), flags));
}

/** Returns whether the standard output shows colours: it is a terminal that has them, or `FORCE_COLOR` says so. */
export function canPrintColours(): boolean {
  const { stdout, env } = process;
  return (stdout.isTTY || env.FORCE_COLOR !== undefined) && detectCapabilities(env).colours > 0;
}

/** Prints lines that are made of runs of text, each in its own style. */
export function printStyledLines(lines: readonly (readonly (readonly [string, Style])[])[]): void {
  const encode = ([text, style]: readonly [string, Style]): string =>
    encodeStyleChange(PLAIN, style) + stripControls(text) + encodeStyleChange(style, PLAIN);
  process.stdout.write(lines.map((runs) => `${runs.map(encode).join('').trimEnd()}\n`).join(''));
}

export function printPrompt(text: string): void {
  process.stdout.write(stripControls(text));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${toSafeJson(value)}\n`);
}

export function printCsv(rows: readonly (readonly CsvValue[])[]): void {
  process.stdout.write(toCsv(rows));
}

let isProgressBarDrawn = false;

function eraseProgressBar(): void {
  process.stderr.write('\r\x1b[K');
  isProgressBarDrawn = false;
}

export function printWarning(message: string): void {
  if (isProgressBarDrawn) eraseProgressBar();
  process.stderr.write(`lcr-tui: ${stripControls(message)}\n`);
}

/** Runs `work` with a progress bar on stderr, if that is a terminal and the work is slow enough to need one. */
export async function withProgress<T>(
  label: string,
  flags: Flags,
  work: (report: (done: number, note?: string) => void) => T | Promise<T>,
): Promise<T> {
  const { stderr } = process;
  const isShown = stderr.isTTY && process.env.TERM !== 'dumb';
  let nextDrawAt = Date.now() + 100;
  try {
    return await work((done, note = '') => {
      if (!isShown || Date.now() < nextDrawAt) return;
      [nextDrawAt, isProgressBarDrawn] = [Date.now() + 100, true];
      const line = `${label} ${formatBar(done, 24).join('')} ${formatPercent(done, 0)}${note && `  ${note}`}`;
      stderr.write(`\r${adaptToTerminal(line, flags)}`);
    });
  } finally {
    if (isProgressBarDrawn) eraseProgressBar();
  }
}
