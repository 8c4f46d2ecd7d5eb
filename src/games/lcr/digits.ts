// How the numbers on ordinary dice are read.

import { InputError } from '../../core/errors';
import { quoteInput } from '../../text/text';

/** The faces for 1 to 6, such as `W..LCR`. The W is a dot unless the rules are wild. */
export type Digits = string;

export const DIGITS_WANTED = 'the faces for 1 to 6, with one L, C and R, such as ...LCR';

const ORDERS = ['LCR', 'CLR', 'LRC', 'CRL', 'RLC', 'RCL'];
export const USUAL_DIGITS: readonly Digits[] = [
  ...ORDERS.map((order) => `W..${order}`),
  ...ORDERS.map((order) => `${order}W..`),
];

/** A face as people write it: some sets show a star for the centre. */
export function spelt(char: string): string {
  return char.replace(/[d·•]/i, '.').replace(/[*★]/, 'C').toUpperCase();
}

/** Three letters are 4, 5 and 6. Without a W, the first dot is the W. */
export function findDigits(text: string): Digits | undefined {
  const chars = [
    ...text
      .replace(/dot/gi, '.')
      .replaceAll('…', '...')
      .replace(/[\s,-]/g, ''),
  ];
  const typed = (chars.length === 3 ? '...' : '') + chars.map(spelt).join('');
  const faces = typed.includes('W') ? typed : typed.replace('.', 'W');
  return [...faces].sort().join('') === '..CLRW' ? faces : undefined;
}

export function parseDigits(text: string): Digits {
  const digits = findDigits(text);
  if (!digits) throw new InputError(`Ordinary dice need ${DIGITS_WANTED}, not ${quoteInput(text.trim())}.`);
  return digits;
}

/** The shortest spelling that reads back the same. */
export function digitsText(digits: Digits): string {
  const dotted = digits.replace('W', '.');
  return findDigits(dotted) === digits ? dotted : digits;
}

/** Such as `4=L 5=C 6=R`. The numbers left out are dots. */
export function describeDigits(digits: Digits, isWild: boolean = false): string {
  return [...digits]
    .flatMap((face, index) => (face === '.' || (face === 'W' && !isWild) ? [] : `${index + 1}=${face}`))
    .join(' ');
}
