import { InputError } from '../../../core/errors';
import { formatCount, formatInteger } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { DECIMAL_PLACES, decimalsOf, findCurrency, formatAmount, UNIT } from './currency';

/** The value of one chip. */
export interface Stake {
  /** In thousandths of the currency. */
  readonly amount: number;
  readonly currency: string;
}

export const HIGHEST_STAKE = 1_000_000 * UNIT;
/** The limit in currencies whose unit is worth a lot, where a larger stake must be a slip. */
const HIGHEST_SMALL_STAKE = 10_000 * UNIT;
const SMALL_STAKE_CURRENCIES = ['', '$', '€', '£'];

/** The users of these write a decimal point, so their comma always separates thousands. */
const DECIMAL_POINT_CURRENCIES = '$ £ ₹ CN¥ CA$ A$ NZ$ HK$ S$ NT$ MX$ ₱ ฿ ₪ ₦ RM Rs KSh'.split(' ');

/** The names of a hundredth, each with its currency if it has only one. */
const HUNDREDTHS: readonly (readonly [names: RegExp, currency?: string])[] = [
  [/^(c|¢|cts?|cents?|centavos?|centimes?)$/i],
  [/^(p|pence|penny)$/i, '£'],
  [/^(öre|øre|ore)$/i, 'kr'],
  [/^(gr|grosz[ey]?)$/i, 'zł'],
  [/^rappen$/i, 'CHF'],
  [/^pais[ae]$/i, '₹'],
];

/** The currencies that share a sign. In `$5 CAD` or `10 kr SEK`, the code says which is meant. */
const VARIETIES = new Map([
  ['$', /\$$|^(ARS|CLP|COP|UYU)$/],
  ['¥', /^CN¥$/],
  ['kr', /^(SEK|NOK|DKK|ISK)$/],
  ['Rs', /^(₹|PKR|LKR|NPR)$/],
]);

/** Splits a stake into what stands before the number, the number, and what stands after it. */
const PARTS = /^((?:[\p{L}\p{Sc}/]+(?:(?<=\p{L}{2}|\/)\.)?)?) ?([.,]?\d(?:[\d.,' ]*\d)?)[.,]? ?(\D*)$/u;
/** Digits in groups of three, or of two and then three as in India, with one kind of separator. */
const GROUPED = /^[1-9]\d{0,2}([.,' ])(?:(?:\d{3}\1)*|(?:\d{2}\1)+)\d{3}$/;

/**
 * Reads a stake such as `0.25`, `$1`, `0,25 €`, `¥1,000`, `10 sek` or `50p`. Returns null for nothing or zero.
 * A stake that names no currency is in `usual`.
 */
export function parseStake(text: string, usual: string = ''): Stake | null {
  const typed = text.trim();
  if (/^(none)?$/i.test(typed)) return null;
  const refuse = (why: string): InputError => new InputError(`The stake ${quoteInput(typed)} ${why}.`);
  const parts = PARTS.exec(normalised(typed));
  if (!parts)
    throw new InputError(`The stake must be an amount such as 0.25 or $1, not ${quoteInput(typed)}.`);
  const [, before, number, after] = parts;
  const words = after.split(' ');
  const hundredth = HUNDREDTHS.find(([names]) => words.some((word) => names.test(withoutStop(word))));
  const names = [before, ...words.filter((word) => !hundredth?.[0].test(withoutStop(word))), hundredth?.[1]];
  const currency =
    readCurrency(
      names.map((name) => withoutStop(name ?? '')),
      refuse,
    ) || usual;
  const amount = readNumber(number, currency, refuse) / (hundredth ? 100 : 1);
  const step = UNIT / 10 ** decimalsOf(currency);
  if (amount % step !== 0) throw refuse(`is not a multiple of ${formatAmount(step, currency)}`);
  const highest = SMALL_STAKE_CURRENCIES.includes(currency) ? HIGHEST_SMALL_STAKE : HIGHEST_STAKE;
  if (amount > highest)
    throw new InputError(`The stake can be at most ${formatInteger(highest / UNIT)} a chip.`);
  return amount === 0 ? null : { amount, currency };
}

type Refuse = (why: string) => InputError;

/** Makes wide characters, spaces and apostrophes plain, and drops the dash of `10,-`, which means no cents. */
function normalised(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replaceAll('’', "'")
    .replace(/(?<=\d)[.,:][-–]+(?!\d)/, '');
}

function withoutStop(word: string): string {
  return word.replace(/(?<=.)\.$/, '');
}

/** Returns the one currency that `names` stand for, or the empty string if they are all empty. */
function readCurrency(names: readonly string[], refuse: Refuse): string {
  const currencies = names.filter(Boolean).map((name) => {
    const currency = findCurrency(name);
    if (currency) return currency;
    throw refuse(`has an unknown currency, ${quoteInput(name)}. Use a sign, or a code such as USD`);
  });
  const isVariety = (currency: string, sign: string): boolean =>
    currency === sign || VARIETIES.get(sign)?.test(currency) === true;
  const currency = currencies.find((one) => currencies.every((sign) => isVariety(one, sign)));
  if (currencies.length > 0 && !currency) throw refuse('names two currencies');
  return currency ?? '';
}

/** Returns the number in thousandths. */
function readNumber(number: string, currency: string, refuse: Refuse): number {
  const [, units = number, separator, fraction = ''] = /^(.*)([.,])(\d+)$/.exec(number) ?? [];
  if (GROUPED.test(number)) {
    const digits = number.replace(/\D/g, '');
    const decimals = decimalsOf(currency);
    const hasOneReading = /\D/.test(units) || !separator || decimals === 0;
    if (hasOneReading || (separator === ',' && DECIMAL_POINT_CURRENCIES.includes(currency)))
      return Number(digits) * UNIT;
    if (separator === ',' || decimals < DECIMAL_PLACES) {
      const small = `${units}.${fraction.replace(/0$/, '')}`;
      throw refuse(`is ambiguous. Type ${digits} for thousands, or ${small} for decimals`);
    }
  }
  if (!/^\d*$/.test(units) && (!GROUPED.test(units) || units.includes(separator)))
    throw refuse('has a separator out of place');
  return Number(`${units.replace(/\D/g, '') || 0}.${fraction || 0}e${DECIMAL_PLACES}`);
}

/** Some chips as money, or as chips where there is no stake. */
export function worth(chips: number, stake: Stake | null): string {
  return stake ? formatAmount(chips * stake.amount, stake.currency) : formatCount(chips, 'chip');
}
