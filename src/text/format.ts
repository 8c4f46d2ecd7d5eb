/**
 * Rounds a number and separates its thousands: 12400 gives `12,400`. Intl is avoided because its first use is slow
 * enough to delay a launch.
 */
export function formatInteger(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Formats a count with its noun, such as `1 line` or `1,200 lines`. */
export function formatCount(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${formatInteger(count)} ${count === 1 ? noun : plural}`;
}

/** Formats a share from 0 to 1 as a percentage: 0.125 gives `12.5%`. */
export function formatPercent(share: number, decimals: number = 1): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

/** Formats `count` divided by `divisor`, or `-` if the divisor is not positive. */
export function formatRatio(count: number, divisor: number, decimals: number = 2): string {
  return divisor > 0 ? (count / divisor).toFixed(decimals) : '-';
}

/** Formats a number with `+` or `-` in front, unless it rounds to zero. */
export function formatSigned(value: number, decimals: number = 0): string {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${value < 0 ? '-' : '+'}${digits}`;
}

const padTwoDigits = (value: number): string => String(value).padStart(2, '0');

/** Formats a duration: 58210 ms gives `0:58.21`. The time is rounded down, as on a stopwatch. */
export function formatStopwatch(ms: number, decimals: 0 | 1 | 2 = 2): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hoursAndMinutes =
    minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padTwoDigits(minutes % 60)}`;
  const fraction = decimals ? `.${padTwoDigits(Math.floor((ms % 1000) / 10)).slice(0, decimals)}` : '';
  return `${hoursAndMinutes}:${padTwoDigits(seconds % 60)}${fraction}`;
}

/** Formats a date in local time, as `2026-03-14 21:05`. */
export function formatDateTime(date: Date): string {
  const day = [date.getFullYear(), padTwoDigits(date.getMonth() + 1), padTwoDigits(date.getDate())].join('-');
  return `${day} ${padTwoDigits(date.getHours())}:${padTwoDigits(date.getMinutes())}`;
}

/** Joins items as in a sentence: `a, b or c`. */
export function formatList(items: readonly string[], conjunction: 'and' | 'or' = 'or'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Returns the filled and the empty part of a bar that is filled to `share` of its width. */
export function formatBar(
  share: number,
  width: number,
  [full, empty]: string = '█░',
): [filled: string, empty: string] {
  const filled = Math.round(Math.max(0, Math.min(1, share)) * width);
  return [full.repeat(filled), empty.repeat(width - filled)];
}
