// The codes by which terminals identify keys (in xterm, rxvt and the kitty keyboard protocol), and common keyboard
// layouts.

type KeyNames = Readonly<Record<number | string, string | undefined>>;

/** Assigns space-separated names to consecutive codes. A `_` skips a code that has no key. */
function nameCodesFrom(first: number, names: string): KeyNames {
  return Object.fromEntries(
    names.split(' ').flatMap((name, offset) => (name === '_' ? [] : [[first + offset, name]])),
  );
}

export const CONTROL_KEYS: KeyNames = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
};

/** Key names by the letter that ends an `ESC [` or `ESC O` sequence. */
export const LETTER_KEYS: KeyNames = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  E: 'begin',
  F: 'end',
  H: 'home',
  M: 'enter',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
};

/** Key names by the number before `~`. */
export const TILDE_KEYS: KeyNames = {
  ...nameCodesFrom(
    1,
    'home insert delete end pageup pagedown home end _ _ f1 f2 f3 f4 f5 _ f6 f7 f8 f9 f10 _ f11 f12',
  ),
  29: 'menu',
  57427: 'begin',
};

export const PRIVATE_USE_RANGE = { min: 57344, max: 63743 };

/**
 * Key names by the number before `u`, within `PRIVATE_USE_RANGE`. A keypad key has the name of the key that it
 * duplicates.
 */
export const FUNCTIONAL_KEYS: KeyNames = {
  ...nameCodesFrom(57358, 'capslock scrolllock numlock print pause menu'),
  ...nameCodesFrom(57376, Array.from({ length: 23 }, (_, index) => `f${13 + index}`).join(' ')),
  ...nameCodesFrom(
    57399,
    '0 1 2 3 4 5 6 7 8 9 . / * - + enter = , left right up down pageup pagedown home end insert delete begin',
  ),
  // The left modifiers come first, and then the right. Hyper and Meta count as Super.
  ...nameCodesFrom(57441, 'shift ctrl alt super super super shift ctrl alt super super super'),
};

/** Keypad keys by the code of the letter after `ESC O`, which the keypad sends in application mode. */
export const APPLICATION_KEYPAD: KeyNames = {
  ...nameCodesFrom('j'.charCodeAt(0), '* + , - . / 0 1 2 3 4 5 6 7 8 9'),
  88: '=',
};

/** The letter rows of a US keyboard, from left to right and top to bottom. */
const US_LAYOUT = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
/** Common layouts, aligned with `US_LAYOUT`. A space stands for a key that types no letter of the script. */
const OTHER_LAYOUTS = [
  'йцукенгшщзхъфывапролджэячсмитьбю', // Russian
  '           ї і        є         ', // Ukrainian, where it differs
  ' ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  ', // Greek
  '  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ', // Hebrew
];

/**
 * Returns the US key in the same position as a lower-case letter of another script. Without the kitty protocol, a
 * terminal sends only the letter, and not its position.
 */
export function findUsLayoutKey(letter: string): string | undefined {
  if (letter <= '~') return undefined;
  const layout = OTHER_LAYOUTS.find((letters) => letters.includes(letter));
  return layout && US_LAYOUT[layout.indexOf(letter)];
}
