import type { BackgroundShade, TerminalCapabilities } from '../terminal/capabilities';
import { BOLD, createColourStyle, createFilledStyle, INVERSE, PLAIN, type Style } from '../terminal/style';

export const PALETTES = ['standard', 'colour-blind', 'monochrome'] as const;
export type Palette = (typeof PALETTES)[number];

type Shades = readonly [standard: number, colourBlind: number, sixteenColours?: number];

/**
 * Each hue's terminal colour number on a dark background: for 256 colours, for colour-blind players (after Okabe and
 * Ito), and for 16 colours. Terminal themes use 0, 7, 8 and 15 as backgrounds, so with 16 colours the greys use the
 * terminal's default text colour.
 */
const SHADES_ON_DARK = {
  cyan: [38, 74, 6],
  yellow: [178, 184, 3],
  purple: [134, 175, 5],
  magenta: [170, 175, 5],
  green: [70, 36, 2],
  red: [167, 166, 1],
  blue: [33, 32, 4],
  orange: [208, 214, 9],
  gray: [246, 246],
  faint: [242, 242],
  accent: [37, 39, 6],
} satisfies Record<string, Shades>;
export type Hue = keyof typeof SHADES_ON_DARK;

/**
 * The same for a light background. Each colour has a contrast ratio of at least 3 against white, which the standard
 * yellow, green and cyan of the 16 colours do not.
 */
const SHADES_ON_LIGHT: Readonly<Record<Hue, Shades>> = {
  cyan: [31, 32, 12],
  yellow: [136, 100, 13],
  purple: [92, 132, 5],
  magenta: [163, 132, 5],
  green: [28, 29],
  red: [160, 124, 1],
  blue: [26, 19, 4],
  orange: [166, 166, 9],
  gray: [241, 241],
  faint: [244, 244],
  accent: [30, 25, 4],
};

/** The text styles for a palette, adapted to the terminal's colour depth and background. */
export class Theme {
  readonly plain: Style = PLAIN;
  readonly strong: Style = PLAIN | BOLD;
  readonly dim: Style;
  readonly border: Style;
  readonly accent: Style;
  readonly heading: Style;
  readonly selected: Style;
  readonly gain: Style;
  readonly loss: Style;
  readonly warning: Style;

  constructor(
    private readonly palette: Palette,
    private readonly colours: TerminalCapabilities['colours'],
    private readonly background: BackgroundShade,
    readonly ascii: boolean,
  ) {
    this.dim = this.getHueStyle('gray');
    this.border = this.getHueStyle('faint');
    this.accent = this.getHueStyle('accent');
    this.heading = this.accent | BOLD;
    this.selected = this.accent | INVERSE;
    this.gain = this.getHueStyle(palette === 'colour-blind' ? 'cyan' : 'green');
    this.loss = this.getHueStyle('red');
    this.warning = this.getHueStyle(background === 'dark' ? 'yellow' : 'red') | INVERSE;
  }

  /**
   * The style for dark text on a light ground under any theme, as a QR code needs. Its colours are swapped and
   * inverse, because only an inverse space keeps its style.
   */
  get blackOnWhite(): Style {
    if (this.colours === 0) return this.background === 'dark' ? PLAIN | INVERSE : PLAIN;
    return (this.colours === 16 ? createFilledStyle(15, 0) : createFilledStyle(231, 16)) | INVERSE;
  }

  /** Returns the style for text in a hue, or the plain style where there is no colour. */
  getHueStyle(hue: Hue): Style {
    if (this.colours === 0 || this.palette === 'monochrome') return PLAIN;
    const shades: Shades = (this.background === 'dark' ? SHADES_ON_DARK : SHADES_ON_LIGHT)[hue];
    return createColourStyle(shades[this.colours === 16 ? 2 : this.palette === 'colour-blind' ? 1 : 0]);
  }
}
