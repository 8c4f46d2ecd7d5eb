// Currencies, and amounts of money as text.
//
// A currency is identified by how it is shown: `$`, `kr` or `CHF`. It is the empty string if none was named.
// An amount is a whole number of thousandths in every currency. Nothing is ever rounded, and a stored amount
// does not depend on the decimal places that one version of Node gives a currency.

import { formatInteger } from '../../../text/format';

export const DECIMAL_PLACES = 3;
/** The amount that is one dollar, one yen or one dinar. */
export const UNIT = 10 ** DECIMAL_PLACES;
export const CENT = UNIT / 100;

/** Amounts by currency. */
export type Money = Readonly<Partial<Record<string, number>>>;

/**
 * Each currency that has a sign of its own: its ISO code, that sign, and other ways to type it.
 * `kr` and `Rs` are shared by several currencies, so they stand for no code.
 */
// prettier-ignore
const SIGNS: readonly (readonly [code: string, sign: string, ...others: string[]])[] = [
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

/** The places of these are known without Intl, whose first use would delay a table's first frame. */
const decimalsByCurrency = new Map(['', '$', '€', '£'].map((currency) => [currency, 2]));

/** Returns the currency that a sign, a name or an ISO code in any letter case stands for. */
export function findCurrency(typed: string): string | undefined {
  const upper = typed.normalize('NFKC').toUpperCase();
  if (upper === '') return '';
  const known = SIGNS.find((names) => names.some((name) => name.toUpperCase() === upper));
  if (known) return known[1];
  if (/^\p{Sc}$/u.test(upper)) return upper;
  return Intl.supportedValuesOf('currency').includes(upper) ? upper : undefined;
}

/** Whether the currency is a sign such as `$`, or none. Older formats can hold no other. */
export function isSingleSign(currency: string): boolean {
  return /^\p{Sc}?$/u.test(currency);
}

export function decimalsOf(currency: string): number {
  const decimals = decimalsByCurrency.get(currency) ?? lookUpDecimals(currency);
  decimalsByCurrency.set(currency, decimals);
  return decimals;
}

function lookUpDecimals(currency: string): number {
  const code = SIGNS.find(([, sign]) => sign === currency)?.[0] ?? currency;
  if (!/^[A-Z]{3}$/.test(code)) return 2;
  const format = new Intl.NumberFormat('en', { style: 'currency', currency: code });
  return Math.min(DECIMAL_PLACES, format.resolvedOptions().maximumFractionDigits ?? 2);
}

/** Returns the bare number, such as `-0.25`. It has the currency's decimal places, or more if the amount needs them. */
export function decimal(amount: number, currency: string): string {
  const size = Math.abs(amount);
  const digits = String(size % UNIT).padStart(DECIMAL_PLACES, '0');
  const fraction = digits.replace(/0+$/, '').padEnd(decimalsOf(currency), '0');
  return `${amount < 0 ? '-' : ''}${Math.floor(size / UNIT)}${fraction && `.${fraction}`}`;
}

/** Formats an amount that is not negative: `$0.25`, `¥3,000` or `30.00 kr`. */
export function formatAmount(amount: number, currency: string): string {
  const digits = decimal(amount, currency);
  // Amounts with decimals stay ungrouped, because scripts read them from plain mode.
  const number = digits.includes('.') ? digits : formatInteger(Number(digits));
  return /(^|\p{Sc})$/u.test(currency) ? currency + number : `${number} ${currency}`;
}

/** Formats a gain or a loss: `+$0.25` or `-30.00 kr`. */
export function formatChange(amount: number, currency: string): string {
  return (amount === 0 ? '' : amount < 0 ? '-' : '+') + formatAmount(Math.abs(amount), currency);
}

/** Returns `money` plus `other`, or with a `sign` of -1 minus it, currency by currency. */
export function addMoney(money: Money, other: Money, sign: 1 | -1 = 1): Money {
  const total = { ...money };
  for (const [currency, amount = 0] of Object.entries(other))
    total[currency] = (total[currency] ?? 0) + sign * amount;
  return total;
}
