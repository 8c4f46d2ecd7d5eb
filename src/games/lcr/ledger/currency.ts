// Currencies, and amounts of money as text.
//
// A currency is identified by how it is shown: `$`, `kr` or `CHF`. It is the empty string if none was named.
// An amount is a whole number of thousandths in every currency. Nothing is ever rounded, and a stored amount
// does not depend on the decimal places that one version of Node gives a currency.

import { formatInteger } from '../../../text/format';

export const MONEY_DECIMAL_PLACES = 3;
/** The amount that stands for one dollar, one yen or one dinar. */
export const MONEY_UNIT = 10 ** MONEY_DECIMAL_PLACES;
export const CENT = MONEY_UNIT / 100;

/** Amounts of money, keyed by currency. */
export type Money = Readonly<Partial<Record<string, number>>>;

/**
 * The currencies that have a sign: each entry has the ISO code, the sign, and other ways to type it. `kr` and `Rs`
 * are shared by several currencies, so they have no code.
 */
// prettier-ignore
const CURRENCY_SIGNS: readonly (readonly [code: string, sign: string, ...others: string[]])[] = [
  ['USD', '$', 'US$', '$US', 'dollar', 'dollars', 'buck', 'bucks'], ['EUR', '€', 'euro', 'euros'],
  ['GBP', '£', 'pound', 'pounds', 'quid'], ['JPY', '¥', 'JP¥', '円', 'yen'], ['CNY', 'CN¥', '元', 'RMB', 'yuan'],
  ['INR', '₹', 'rupee', 'rupees'], ['KRW', '₩', '원', 'won'], ['BRL', 'R$', 'real', 'reais'],
  ['CAD', 'CA$', 'C$', '$CA'], ['AUD', 'A$', 'AU$'], ['NZD', 'NZ$'], ['HKD', 'HK$'], ['SGD', 'S$'],
  ['TWD', 'NT$'], ['MXN', 'MX$'], ['PLN', 'zł', 'zl'], ['CZK', 'Kč', 'Kc'], ['HUF', 'Ft'], ['RON', 'lei', 'leu'],
  ['BGN', 'лв'], ['CHF', 'CHF', 'Fr', 'SFr'], ['RUB', '₽', 'руб'], ['UAH', '₴', 'грн'], ['TRY', '₺', 'TL'],
  ['ILS', '₪', 'NIS'], ['THB', '฿', 'baht'], ['VND', '₫', 'đ'], ['PHP', '₱'], ['IDR', 'Rp'], ['MYR', 'RM'],
  ['ZAR', 'R', 'rand'], ['NGN', '₦'], ['GHS', '₵', 'GH₵'], ['KES', 'KSh'], ['KZT', '₸'], ['GEL', '₾'],
  ['AZN', '₼'], ['AMD', '֏'], ['BDT', '৳'], ['KHR', '៛'], ['LAK', '₭'], ['MNT', '₮'], ['CRC', '₡'],
  ['PYG', '₲'], ['PEN', 'S/'], ['KWD', 'KWD', 'KD'], ['BHD', 'BHD', 'BD'], ['JOD', 'JOD', 'JD'],
  ['', 'kr', 'krona', 'kronor', 'krone', 'kroner'], ['', 'Rs'],
];

/**
 * Caches each currency's decimal places. The commonest are filled in, because the first use of Intl would delay a
 * table's first frame.
 */
const decimalsByCurrency = new Map(['', '$', '€', '£'].map((currency) => [currency, 2]));

/** Returns the currency that a sign, a name or an ISO code in any letter case stands for. */
export function findCurrency(text: string): string | undefined {
  const upper = text.normalize('NFKC').toUpperCase();
  if (upper === '') return '';
  const entry = CURRENCY_SIGNS.find((names) => names.some((name) => name.toUpperCase() === upper));
  if (entry) return entry[1];
  if (/^\p{Sc}$/u.test(upper)) return upper;
  return Intl.supportedValuesOf('currency').includes(upper) ? upper : undefined;
}

/**
 * Returns whether the currency is a one-character sign such as `$`, or is unnamed. Older formats can store no other
 * currency.
 */
export function isSingleSign(currency: string): boolean {
  return /^\p{Sc}?$/u.test(currency);
}

export function getDecimalPlaces(currency: string): number {
  const decimals = decimalsByCurrency.get(currency) ?? lookUpDecimalPlaces(currency);
  decimalsByCurrency.set(currency, decimals);
  return decimals;
}

function lookUpDecimalPlaces(currency: string): number {
  const code = CURRENCY_SIGNS.find(([, sign]) => sign === currency)?.[0] ?? currency;
  if (!/^[A-Z]{3}$/.test(code)) return 2;
  const format = new Intl.NumberFormat('en', { style: 'currency', currency: code });
  return Math.min(MONEY_DECIMAL_PLACES, format.resolvedOptions().maximumFractionDigits ?? 2);
}

/**
 * Formats an amount without its currency, such as `-0.25`. It has the currency's decimal places, or more if the
 * amount needs them.
 */
export function formatBareAmount(amount: number, currency: string): string {
  const magnitude = Math.abs(amount);
  const digits = String(magnitude % MONEY_UNIT).padStart(MONEY_DECIMAL_PLACES, '0');
  const fraction = digits.replace(/0+$/, '').padEnd(getDecimalPlaces(currency), '0');
  return `${amount < 0 ? '-' : ''}${Math.floor(magnitude / MONEY_UNIT)}${fraction && `.${fraction}`}`;
}

/** Formats an amount that is not negative: `$0.25`, `¥3,000` or `30.00 kr`. */
export function formatMoney(amount: number, currency: string): string {
  const digits = formatBareAmount(amount, currency);
  // Amounts with decimals stay ungrouped, because scripts read them from plain mode.
  const number = digits.includes('.') ? digits : formatInteger(Number(digits));
  return /(^|\p{Sc})$/u.test(currency) ? currency + number : `${number} ${currency}`;
}

/** Formats a gain or a loss: `+$0.25` or `-30.00 kr`. */
export function formatSignedMoney(amount: number, currency: string): string {
  return (amount === 0 ? '' : amount < 0 ? '-' : '+') + formatMoney(Math.abs(amount), currency);
}

/** Returns `money` plus `other`, or with a `sign` of -1 minus it, currency by currency. */
export function addMoney(money: Money, other: Money, sign: 1 | -1 = 1): Money {
  const total = { ...money };
  for (const [currency, amount = 0] of Object.entries(other))
    total[currency] = (total[currency] ?? 0) + sign * amount;
  return total;
}
