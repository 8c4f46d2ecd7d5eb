import { InputError } from '../../../core/errors';
import { formatCount, formatInteger } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { findCurrency, formatMoney, getDecimalPlaces, MONEY_DECIMAL_PLACES, MONEY_UNIT } from './currency';

/** The value of one chip. */
export interface Stake {
  /** The value in thousandths of the currency's unit. */
  readonly amount: number;
  readonly currency: string;
}

export const MAX_STAKE = 1_000_000 * MONEY_UNIT;
/** The highest stake in currencies whose unit is worth a lot, where a larger stake must be a typing mistake. */
const MAX_SMALL_STAKE = 10_000 * MONEY_UNIT;
const SMALL_STAKE_CURRENCIES = ['', '$', '€', '£'];

/** The currencies whose users write a decimal point, so that a comma always separates thousands. */
const DECIMAL_POINT_CURRENCIES = '$ £ ₹ CN¥ CA$ A$ NZ$ HK$ S$ NT$ MX$ ₱ ฿ ₪ ₦ RM Rs KSh'.split(' ');

/**
 * The names for a hundredth of a unit, such as cents. A name that belongs to only one currency also gives that
 * currency.
 */
const SUBUNITS: readonly (readonly [names: RegExp, currency?: string])[] = [
  [/^(c|¢|cts?|cents?|centavos?|centimes?)$/i],
  [/^(p|pence|penny)$/i, '£'],
  [/^(öre|øre|ore)$/i, 'kr'],
  [/^(gr|grosz[ey]?)$/i, 'zł'],
  [/^rappen$/i, 'CHF'],
  [/^pais[ae]$/i, '₹'],
];

/** The currencies that share each sign. In `$5 CAD` or `10 kr SEK`, the code says which is meant. */
const CURRENCIES_BY_SHARED_SIGN = new Map([
  ['$', /\$$|^(ARS|CLP|COP|UYU)$/],
  ['¥', /^CN¥$/],
  ['kr', /^(SEK|NOK|DKK|ISK)$/],
  ['Rs', /^(₹|PKR|LKR|NPR)$/],
]);

/** Splits a stake into the text before the number, the number, and the text after it. */
const STAKE_PATTERN =
  /^((?:[\p{L}\p{Sc}/]+(?:(?<=\p{L}{2}|\/)\.)?)?) ?([.,]?\d(?:[\d.,' ]*\d)?)[.,]? ?(\D*)$/u;
/** Matches digits in groups of three, or of two and then three as in India, with one kind of separator. */
const GROUPED_DIGITS_PATTERN = /^[1-9]\d{0,2}([.,' ])(?:(?:\d{3}\1)*|(?:\d{2}\1)+)\d{3}$/;

/**
 * Parses a stake such as `0.25`, `$1`, `0,25 €`, `¥1,000`, `10 sek` or `50p`. Returns null for an empty text, `none`
 * or zero. A stake that names no currency is in `defaultCurrency`.
 */
export function parseStake(text: string, defaultCurrency: string = ''): Stake | null {
  const trimmed = text.trim();
  if (/^(none)?$/i.test(trimmed)) return null;
  const { amount, currency } = parseMoney(trimmed, 'stake', defaultCurrency);
  const max = SMALL_STAKE_CURRENCIES.includes(currency) ? MAX_SMALL_STAKE : MAX_STAKE;
  if (amount > max)
    throw new InputError(`The stake can be at most ${formatInteger(max / MONEY_UNIT)} a chip.`);
  return amount === 0 ? null : { amount, currency };
}

/** Parses an amount of money, which is written as a stake is. Errors call it by `noun`. */
export function parseMoney(text: string, noun: string, defaultCurrency: string): Stake {
  const trimmed = text.trim();
  const createError = (reason: string): InputError =>
    new InputError(`The ${noun} ${quoteInput(trimmed)} ${reason}.`);
  const match = STAKE_PATTERN.exec(normaliseStakeText(trimmed));
  if (!match)
    throw new InputError(`The ${noun} must be an amount such as 0.25 or $1, not ${quoteInput(trimmed)}.`);
  const [, before, number, after] = match;
  const words = after.split(' ');
  const subunit = SUBUNITS.find(([names]) => words.some((word) => names.test(stripFullStop(word))));
  const names = [before, ...words.filter((word) => !subunit?.[0].test(stripFullStop(word))), subunit?.[1]];
  const currency =
    parseCurrency(
      names.map((name) => stripFullStop(name ?? '')),
      createError,
    ) || defaultCurrency;
  const amount = parseAmount(number, currency, createError) / (subunit ? 100 : 1);
  const step = MONEY_UNIT / 10 ** getDecimalPlaces(currency);
  if (amount % step !== 0) throw createError(`is not a multiple of ${formatMoney(step, currency)}`);
  return { amount, currency };
}

type ErrorFactory = (reason: string) => InputError;

/**
 * Converts wide characters, spaces and apostrophes to their plain forms, and drops the dash of `10,-`, which means no
 * cents.
 */
function normaliseStakeText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replaceAll('’', "'")
    .replace(/(?<=\d)[.,:][-–]+(?!\d)/, '');
}

function stripFullStop(word: string): string {
  return word.replace(/(?<=.)\.$/, '');
}

/** Returns the one currency that `names` stand for, or the empty string if they are all empty. */
function parseCurrency(names: readonly string[], createError: ErrorFactory): string {
  const currencies = names.filter(Boolean).map((name) => {
    const currency = findCurrency(name);
    if (currency) return currency;
    throw createError(`has an unknown currency, ${quoteInput(name)}. Use a sign, or a code such as USD`);
  });
  const usesSign = (currency: string, sign: string): boolean =>
    currency === sign || CURRENCIES_BY_SHARED_SIGN.get(sign)?.test(currency) === true;
  const currency = currencies.find((candidate) => currencies.every((sign) => usesSign(candidate, sign)));
  if (currencies.length > 0 && !currency) throw createError('names two currencies');
  return currency ?? '';
}

/** Parses a number into thousandths. Throws if its separators are misplaced or ambiguous. */
function parseAmount(number: string, currency: string, createError: ErrorFactory): number {
  const [, units = number, separator, fraction = ''] = /^(.*)([.,])(\d+)$/.exec(number) ?? [];
  if (GROUPED_DIGITS_PATTERN.test(number)) {
    const digits = number.replace(/\D/g, '');
    const decimals = getDecimalPlaces(currency);
    const isUnambiguous = /\D/.test(units) || !separator || decimals === 0;
    if (isUnambiguous || (separator === ',' && DECIMAL_POINT_CURRENCIES.includes(currency)))
      return Number(digits) * MONEY_UNIT;
    if (separator === ',' || decimals < MONEY_DECIMAL_PLACES) {
      const asDecimal = `${units}.${fraction.replace(/0$/, '')}`;
      const fitsAsDecimal = fraction.endsWith('0') || decimals === MONEY_DECIMAL_PLACES;
      const advice = fitsAsDecimal ? `${asDecimal} for decimals` : `at most ${decimals} decimal places`;
      throw createError(`is ambiguous. Type ${digits} for thousands, or ${advice}`);
    }
  }
  if (!/^\d*$/.test(units) && (!GROUPED_DIGITS_PATTERN.test(units) || units.includes(separator)))
    throw createError('has a separator out of place');
  return Number(`${units.replace(/\D/g, '') || 0}.${fraction || 0}e${MONEY_DECIMAL_PLACES}`);
}

/** Formats the value of some chips as money, or as a number of chips if there is no stake. */
export function formatChipValue(chips: number, stake: Stake | null): string {
  return stake ? formatMoney(chips * stake.amount, stake.currency) : formatCount(chips, 'chip');
}

/** Formats some chips with their value, such as `3 chips for $3.00`. */
export function formatChipPrice(chips: number, stake: Stake | null): string {
  return formatCount(chips, 'chip') + (stake ? ` for ${formatChipValue(chips, stake)}` : '');
}
