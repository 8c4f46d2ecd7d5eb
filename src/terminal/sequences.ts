// Decodes complete escape sequences. A sequence that the program does not use gives undefined.

import {
  APPLICATION_KEYPAD,
  CONTROL_KEYS,
  findUsLayoutKey,
  FUNCTIONAL_KEYS,
  LETTER_KEYS,
  PRIVATE_USE_RANGE,
  TILDE_KEYS,
} from './keyCodes';
import { formatChord, isModifier, type Key, type Modifier } from './keys';
import type { TerminalInput } from './TerminalInput';

/** The bits of each modifier in a sequence. Caps Lock and Num Lock have the two bits above these, and are ignored. */
const MODIFIER_BITS: readonly [Modifier, number][] = [
  ['ctrl', 4],
  ['alt', 2],
  ['super', 8 + 16 + 32],
  ['shift', 1],
];
/** The modifiers that rxvt indicates by a sequence's last character. */
const RXVT_MODIFIERS: Readonly<Record<string, Modifier[]>> = {
  $: ['shift'],
  '^': ['ctrl'],
  '@': ['ctrl', 'shift'],
};
const [REPEAT_EVENT, RELEASE_EVENT] = [2, 3];
/** The row on which the cursor's position is queried. A reply from row 1 would look like F3. */
export const PROBE_ROW = 2;

function createKeyPress(
  baseKey: string | undefined,
  modifiers: readonly Modifier[] = [],
): TerminalInput | undefined {
  return baseKey === undefined
    ? undefined
    : { type: 'keypress', key: { name: formatChord(modifiers, baseKey), baseKey, modifiers } };
}

/** Returns the key that sends the single character `char`. */
export function decodeChar(char: string): Key {
  const code = char.charCodeAt(0);
  if (char === ' ') return { name: 'space', text: char };
  const control = CONTROL_KEYS[code];
  if (control) return { name: control };
  if (code >= 32)
    return { name: char.toLowerCase(), text: char, usLayoutKey: findUsLayoutKey(char.toLowerCase()) };
  const baseKey = code === 0 ? 'space' : String.fromCharCode(code + 64).toLowerCase();
  return { name: `ctrl-${baseKey}`, baseKey, modifiers: ['ctrl'] };
}

/** Returns the key with Alt added. An ordinary terminal sends Alt as an Esc before the key. */
export function withAlt({ name, baseKey = name, modifiers = [], usLayoutKey }: Key): Key {
  const heldModifiers = [...modifiers, 'alt' as const];
  return { name: formatChord(heldModifiers, baseKey), baseKey, modifiers: heldModifiers, usLayoutKey };
}

/** Decodes an SS3 sequence: `ESC O`, optional modifiers and a letter. */
export function decodeSs3(parameters: string, final: string): TerminalInput | undefined {
  const char = APPLICATION_KEYPAD[final.charCodeAt(0)];
  if (char && !parameters) return { type: 'keypress', key: decodeChar(char) };
  if (final >= 'a' && final <= 'd') return createKeyPress(LETTER_KEYS[final.toUpperCase()], ['ctrl']);
  return createKeyPress(LETTER_KEYS[final], decodeModifiers(Number(parameters.split(';').at(-1))));
}

/** Decodes a CSI sequence: `ESC [`, parameters and a final character. */
export function decodeCsi(parameters: string, final: string): TerminalInput | undefined {
  if (!parameters && final in LETTER_KEYS) return createKeyPress(LETTER_KEYS[final]);
  if (parameters === '[')
    return final >= 'A' && final <= 'E' ? createKeyPress(`f${final.charCodeAt(0) - 64}`) : undefined;
  if (/^\?[\d;]*$/.test(parameters))
    return final === 'u' ? { type: 'releasesSupported' } : final === 'c' ? { type: 'identity' } : undefined;
  if (/^<\d+;\d+;\d+$/.test(parameters))
    return final === 'M' ? decodeMouse(parameters.slice(1).split(';').map(Number)) : undefined;
  if (/[^\d:;]/.test(parameters)) return undefined;
  if (final === 'O') return parameters ? undefined : { type: 'focusLost' };
  if (!parameters && final >= 'a' && final <= 'd')
    return createKeyPress(LETTER_KEYS[final.toUpperCase()], ['shift']);
  if (final in RXVT_MODIFIERS) return createKeyPress(TILDE_KEYS[parameters], RXVT_MODIFIERS[final]);
  return decodeKey(
    parameters.split(';').map((field) => field.split(':').map(Number)),
    final,
  );
}

/** Decodes a key from the parameters `code:shifted:position ; modifiers:event ; text`. An absent part is 0. */
function decodeKey(
  [codes, [bits = 0, event = 0] = [], text = []]: number[][],
  final: string,
): TerminalInput | undefined {
  const [code] = codes;
  const heldModifiers = decodeModifiers(bits);
  if (final === 'R' && code === PROBE_ROW) return { type: 'cursor', column: bits - 1 };
  // This is xterm's modifyOtherKeys format, which a shell or tmux may have left on.
  if (final === '~' && code === 27) return decodeKey([text, [bits]], 'u');
  if (final === 'Z') return createKeyPress('tab', [...heldModifiers, 'shift']);
  const baseKey =
    final === 'u'
      ? getKeyName(code)
      : final === '~'
        ? TILDE_KEYS[code]
        : code <= 1
          ? LETTER_KEYS[final]
          : undefined;
  if (baseKey === undefined) return undefined;

  const modifiers = isModifier(baseKey) ? [] : heldModifiers;
  // If the terminal does not report the shifted character, a US layout is assumed.
  const shiftedChar = heldModifiers.includes('shift')
    ? (getPrintableChar(codes[1]) ?? (baseKey === '/' ? '?' : undefined))
    : undefined;
  const typedText =
    text.map(getPrintableChar).join('') || (shiftedChar ?? (baseKey === 'space' ? ' ' : baseKey));
  const key: Key = {
    name: formatChord(modifiers, shiftedChar?.toLowerCase() ?? baseKey),
    text:
      [...typedText].length === 1 && modifiers.every((modifier) => modifier === 'shift')
        ? typedText
        : undefined,
    isRepeat: event === REPEAT_EVENT,
    baseKey,
    modifiers,
    usLayoutKey: getKeyName(codes[2]) ?? findUsLayoutKey(baseKey),
  };
  return { type: event === RELEASE_EVENT ? 'keyrelease' : 'keypress', key };
}

function decodeModifiers(field: number): Modifier[] {
  return field > 1 ? MODIFIER_BITS.filter(([, bits]) => (field - 1) & bits).map(([name]) => name) : [];
}

function getKeyName(code: number | undefined = 0): string | undefined {
  return CONTROL_KEYS[code] ?? FUNCTIONAL_KEYS[code] ?? getPrintableChar(code)?.toLowerCase();
}

function getPrintableChar(code: number | undefined = 0): string | undefined {
  const isText = code > 32 && code <= 0x10ffff && (code < 0xd800 || code > PRIVATE_USE_RANGE.max);
  return isText ? String.fromCodePoint(code) : undefined;
}

/** Decodes a mouse report, whose column and row count from 1. */
export function decodeMouse([button, column, row]: number[]): TerminalInput | undefined {
  if (button === 64 || button === 65) return { type: 'wheel', direction: button === 64 ? 'up' : 'down' };
  if (button !== 0 && button !== 32) return undefined;
  return { type: button === 0 ? 'pointer' : 'drag', x: column - 1, y: row - 1 };
}

/** Decodes the text between `ESC ]` and its terminator. Only a report of the background colour is used. */
export function decodeOsc(body: string): TerminalInput | undefined {
  const parts = /^11;rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})/i.exec(body);
  if (!parts) return undefined;
  const [red, green, blue] = parts.slice(1).map((hex) => parseInt(hex, 16) / (16 ** hex.length - 1));
  return { type: 'background', colour: [red, green, blue] };
}
