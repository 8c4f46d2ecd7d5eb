/** A cell's style, packed as blessed packs it: flags << 18 | foreground << 9 | background. */
export type Style = number;

const DEFAULT_COLOUR = 0x1ff;
export const PLAIN: Style = (DEFAULT_COLOUR << 9) | DEFAULT_COLOUR;
export const BOLD = 1 << 18;
export const INVERSE = 8 << 18;

/** The content that blessed gives to the second cell of a character that is two columns wide. */
export const WIDE_CHAR_TAIL = '\x03';

/** Returns the style with this foreground colour, or with the terminal's default colour for undefined. */
export function createColourStyle(colour: number | undefined): Style {
  return ((colour ?? DEFAULT_COLOUR) << 9) | DEFAULT_COLOUR;
}

/** Returns the style with these foreground and background colours. */
export function createFilledStyle(colour: number, background: number): Style {
  return (colour << 9) | background;
}

export function getStyleColour(style: Style): number | undefined {
  const colour = (style >> 9) & DEFAULT_COLOUR;
  return colour === DEFAULT_COLOUR ? undefined : colour;
}

/** Returns a short escape that changes one style into another. */
export function encodeStyleChange(from: Style, to: Style): string {
  if (from === to) return '';
  if (to === PLAIN) return '\x1b[m';
  const colour = getStyleColour(to);
  const background = to & DEFAULT_COLOUR;
  const keepsFlags = from >> 18 === to >> 18 && (from & DEFAULT_COLOUR) === background;
  const codes: (string | number)[] = keepsFlags ? [] : [0];
  if (!keepsFlags && to & BOLD) codes.push(1);
  if (!keepsFlags && to & INVERSE) codes.push(7);
  if (!keepsFlags && background !== DEFAULT_COLOUR) codes.push(encodeColour(background, 40));
  codes.push(colour === undefined ? 39 : encodeColour(colour, 30));
  return `\x1b[${codes.join(';')}m`;
}

/** Returns the code that sets a colour. `base` is 30 for the foreground and 40 for the background. */
function encodeColour(colour: number, base: 30 | 40): string | number {
  return colour < 8 ? base + colour : colour < 16 ? base + 52 + colour : `${base + 8};5;${colour}`;
}
