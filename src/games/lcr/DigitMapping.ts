import { InputError } from '../../core/errors';
import { quoteInput } from '../../text/text';

/**
 * The LCR faces that the numbers 1 to 6 on ordinary dice stand for, such as `W..LCR`. The W is a dot unless the rules
 * are wild.
 */
export type DigitMapping = string;

export const DIGIT_MAPPING_FORMAT = 'the faces for 1 to 6, with one L, C and R, such as ...LCR';

const ORDERS = ['LCR', 'CLR', 'LRC', 'CRL', 'RLC', 'RCL'];
export const COMMON_DIGIT_MAPPINGS: readonly DigitMapping[] = [
  ...ORDERS.map((order) => `W..${order}`),
  ...ORDERS.map((order) => `${order}W..`),
];

/** Converts a typed character to the standard spelling of its face. Some dice show a star for the centre. */
export function normaliseFace(char: string): string {
  return char.replace(/[d·•]/i, '.').replace(/[*★]/, 'C').toUpperCase();
}

/**
 * Parses a mapping, or returns undefined if it is invalid. Three letters alone stand for 4, 5 and 6. If no W is
 * given, the first dot is the W.
 */
export function tryParseDigitMapping(text: string): DigitMapping | undefined {
  const chars = [
    ...text
      .replace(/dot/gi, '.')
      .replaceAll('…', '...')
      .replace(/[\s,-]/g, ''),
  ];
  const typed = (chars.length === 3 ? '...' : '') + chars.map(normaliseFace).join('');
  const faces = typed.includes('W') ? typed : typed.replace('.', 'W');
  return [...faces].sort().join('') === '..CLRW' ? faces : undefined;
}

export function parseDigitMapping(text: string): DigitMapping {
  const mapping = tryParseDigitMapping(text);
  if (!mapping)
    throw new InputError(`Ordinary dice need ${DIGIT_MAPPING_FORMAT}, not ${quoteInput(text.trim())}.`);
  return mapping;
}

/** Returns the simplest text that parses back to the same mapping. */
export function formatDigitMapping(mapping: DigitMapping): string {
  const withoutWild = mapping.replace('W', '.');
  return tryParseDigitMapping(withoutWild) === mapping ? withoutWild : mapping;
}

/** Returns a description such as `4=L 5=C 6=R`. The numbers that it leaves out are dots. */
export function describeDigitMapping(mapping: DigitMapping, isWild: boolean = false): string {
  return [...mapping]
    .flatMap((face, index) => (face === '.' || (face === 'W' && !isWild) ? [] : `${index + 1}=${face}`))
    .join(' ');
}
