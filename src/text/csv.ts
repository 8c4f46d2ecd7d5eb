import { stripControls } from './text';

/** An amount that must keep its digits as they are, such as `-0.50`. */
export interface Numeral {
  readonly numeral: string;
}

export type CsvValue = string | number | boolean | null | undefined | Numeral;

export function toCsv(rows: readonly (readonly CsvValue[])[]): string {
  return rows.map((row) => `${row.map(field).join(',')}\n`).join('');
}

function field(value: CsvValue): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'object') return value.numeral;
  if (typeof value !== 'string') return String(value);
  // A spreadsheet would run text that starts like a formula.
  const text = /^\s*[=+\-@]/.test(stripControls(value)) ? `'${stripControls(value)}` : stripControls(value);
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
