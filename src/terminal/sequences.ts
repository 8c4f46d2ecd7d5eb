import type { Input, Key } from './input';

const CONTROL_KEYS: Readonly<Record<number, string>> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  127: 'backspace',
};
const LETTER_KEYS: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
  P: 'f1',
  Z: 'shift-tab',
};
const TILDE_KEYS: Readonly<Record<number, string>> = {
  1: 'home',
  2: 'insert',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  11: 'f1',
};

/** The kitty protocol numbers the keypad from here, within the private use area. */
const FIRST_KEYPAD_CODE = 57399;
const KEYPAD = [
  ...'0123456789./*-+',
  'enter',
  '=',
  ',',
  'left',
  'right',
  'up',
  'down',
  'pageup',
  'pagedown',
  'home',
  'end',
  'insert',
  'delete',
];
/** In application mode the keypad sends `ESC O` and a letter from `j`. */
const APPLICATION_KEYPAD = '*+,-./0123456789';

const SHIFT = 1;
const CTRL = 4;

export const NAMED_KEYS: readonly string[] = [
  ...new Set([
    'space',
    ...Object.values(CONTROL_KEYS),
    ...Object.values(LETTER_KEYS),
    ...Object.values(TILDE_KEYS),
  ]),
];

/** The key that sent one character. */
export function keyOf(char: string): Key {
  const code = char.charCodeAt(0);
  if (code in CONTROL_KEYS) return { name: CONTROL_KEYS[code] };
  if (code < 32) return { name: `ctrl-${String.fromCharCode(code + 64).toLowerCase()}` };
  return { name: char === ' ' ? 'space' : char.toLowerCase(), text: char };
}

/** `ESC O` and one letter. */
export function decodeSs3(final: string): Input | undefined {
  const char = APPLICATION_KEYPAD[final.charCodeAt(0) - 'j'.charCodeAt(0)];
  return char ? { type: 'keypress', key: keyOf(char) } : decodeCsi('', final);
}

/** `ESC [`, parameters and a final letter. Sequences that mean nothing here give undefined. */
export function decodeCsi(parameters: string, final: string): Input | undefined {
  if (parameters.startsWith('?')) return final === 'u' ? { type: 'releasesSupported' } : undefined;
  if (parameters.startsWith('<')) return final === 'M' ? decodeMouse(parameters) : undefined;
  if (final === 'O') return { type: 'focusLost' };
  if (!parameters && final in LETTER_KEYS) return { type: 'keypress', key: { name: LETTER_KEYS[final] } };

  const [[code], [modifiers, event] = []] = parameters
    .split(';')
    .map((field) => field.split(':').map(Number));
  const isRelease = event === 3;
  // A release must match its press even if Ctrl went down in between.
  const held = isRelease ? 0 : (modifiers || 1) - 1;
  const name = final === 'u' ? kittyName(code, held) : final === '~' ? TILDE_KEYS[code] : LETTER_KEYS[final];
  return name
    ? { type: isRelease ? 'keyrelease' : 'keypress', key: { name, isRepeat: event === 2 } }
    : undefined;
}

function kittyName(code: number, modifiers: number): string | undefined {
  if (!(code > 0 && code < 0xd800)) return KEYPAD[code - FIRST_KEYPAD_CODE];
  const { name } = keyOf(String.fromCharCode(code));
  if (modifiers & CTRL && /^[a-z]$/.test(name)) return `ctrl-${name}`;
  return modifiers & SHIFT && name === '/' ? '?' : name;
}

function decodeMouse(parameters: string): Input | undefined {
  const [button, column, row] = parameters.slice(1).split(';').map(Number);
  if (button === 64 || button === 65) return { type: 'wheel', direction: button === 64 ? 'up' : 'down' };
  return button === 0 ? { type: 'pointer', x: column - 1, y: row - 1 } : undefined;
}
