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

export function getStyleColour(style: Style): number | undefined {
  const colour = (style >> 9) & DEFAULT_COLOUR;
  return colour === DEFAULT_COLOUR ? undefined : colour;
}

/** Returns a short escape that changes one style into another. The background is always the terminal's default. */
export function encodeStyleChange(from: Style, to: Style): string {
  if (from === to) return '';
  if (to === PLAIN) return '\x1b[m';
  const colour = getStyleColour(to);
  const keepsFlags = from >> 18 === to >> 18;
  const codes: (string | number)[] = keepsFlags ? [] : [0];
  if (!keepsFlags && to & BOLD) codes.push(1);
  if (!keepsFlags && to & INVERSE) codes.push(7);
  if (colour === undefined) codes.push(39);
  else codes.push(colour < 8 ? 30 + colour : colour < 16 ? 82 + colour : `38;5;${colour}`);
  return `\x1b[${codes.join(';')}m`;
}
