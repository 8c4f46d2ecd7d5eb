// The one way to the standard output and error. Whatever passes is inert, wherever its text came from.

import { abilitiesOf } from '../terminal/abilities';
import { asciiText } from '../terminal/ascii';
import { type CsvValue, toCsv } from '../text/csv';
import { formatBar, formatPercent } from '../text/format';
import { stripControls, toSafeJson } from '../text/text';
import type { Flags } from './Flags';

const DRAWING = /[█░±…→≈×]/g;

/** `--ascii` makes everything ASCII. Outside UTF-8 only the drawing gives way, so names stay as they were typed. */
function forTerminal(text: string, flags: Flags | undefined): string {
  if (flags?.has('ascii')) return asciiText(text);
  return abilitiesOf(process.env).unicode ? text : text.replace(DRAWING, asciiText);
}

export function printLines(lines: readonly string[], flags?: Flags): void {
  process.stdout.write(forTerminal(lines.map((line) => `${stripControls(line)}\n`).join(''), flags));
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

let isBarDrawn = false;

function eraseBar(): void {
  process.stderr.write('\r\x1b[K');
  isBarDrawn = false;
}

export function warn(message: string): void {
  if (isBarDrawn) eraseBar();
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
  let nextAt = Date.now() + 100;
  try {
    return await work((done, note = '') => {
      if (!isShown || Date.now() < nextAt) return;
      [nextAt, isBarDrawn] = [Date.now() + 100, true];
      const line = `${label} ${formatBar(done, 24).join('')} ${formatPercent(done, 0)}${note && `  ${note}`}`;
      stderr.write(`\r${forTerminal(line, flags)}`);
    });
  } finally {
    if (isBarDrawn) eraseBar();
  }
}
