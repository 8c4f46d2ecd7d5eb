/** A cell's look, packed as blessed packs it: flags << 18 | foreground << 9 | background. */
export type Style = number;

const DEFAULT_COLOUR = 0x1ff;
export const PLAIN: Style = (DEFAULT_COLOUR << 9) | DEFAULT_COLOUR;
export const BOLD = 1 << 18;
export const INVERSE = 8 << 18;

/** The second cell of a character two columns wide, as blessed marks it. */
export const WIDE_TAIL = '\x03';

export function inColour(colour: number | undefined): Style {
  return ((colour ?? DEFAULT_COLOUR) << 9) | DEFAULT_COLOUR;
}

export function colourOf(style: Style): number | undefined {
  const colour = (style >> 9) & DEFAULT_COLOUR;
  return colour === DEFAULT_COLOUR ? undefined : colour;
}

/** The shortest escape that changes one style into another. Backgrounds are always the terminal's own. */
export function restyle(from: Style, to: Style): string {
  if (from === to) return '';
  if (to === PLAIN) return '\x1b[m';
  const colour = colourOf(to);
  const keepsFlags = from >> 18 === to >> 18;
  const codes: (string | number)[] = keepsFlags ? [] : [0];
  if (!keepsFlags && to & BOLD) codes.push(1);
  if (!keepsFlags && to & INVERSE) codes.push(7);
  if (colour === undefined) codes.push(39);
  else codes.push(colour < 8 ? 30 + colour : colour < 16 ? 82 + colour : `38;5;${colour}`);
  return `\x1b[${codes.join(';')}m`;
}
