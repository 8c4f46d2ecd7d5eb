import { stripControls } from './text';

/** A number that must be written with exactly these digits, such as `-0.50`. */
export interface CsvNumeral {
  readonly numeral: string;
}

export type CsvValue = string | number | boolean | null | undefined | CsvNumeral;

/** Formats rows as CSV, with text escaped so that it is safe to open in a spreadsheet. */
export function toCsv(rows: readonly (readonly CsvValue[])[]): string {
  return rows.map((row) => `${row.map(formatField).join(',')}\n`).join('');
}

function formatField(value: CsvValue): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'object') return value.numeral;
  if (typeof value !== 'string') return String(value);
  // A spreadsheet would evaluate text that starts like a formula, so such text gets a leading quote.
  const text = /^\s*[=+\-@]/.test(stripControls(value)) ? `'${stripControls(value)}` : stripControls(value);
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
