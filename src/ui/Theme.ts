import type { Abilities } from '../terminal/abilities';
import { BOLD, inColour, INVERSE, PLAIN, type Style } from '../terminal/style';

export const PALETTES = ['standard', 'colour-blind', 'monochrome'] as const;
export type Palette = (typeof PALETTES)[number];

/**
 * Palette numbers for 256 colours, for colour-blind eyes (after Okabe and Ito), and for 16 colours.
 * All are mid-tones, so they read on a light background as well as a dark one.
 */
const HUES = {
  cyan: [38, 74, 6],
  yellow: [178, 184, 3],
  purple: [134, 175, 5],
  magenta: [170, 175, 5],
  green: [70, 36, 2],
  red: [167, 166, 1],
  blue: [33, 25, 4],
  orange: [208, 214, 9],
  gray: [245, 245, 8],
  faint: [240, 240, 8],
  accent: [37, 32, 6],
} as const;
export type Hue = keyof typeof HUES;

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
    private readonly colours: Abilities['colours'],
    readonly ascii: boolean,
  ) {
    this.dim = this.hue('gray');
    this.border = this.hue('faint');
    this.accent = this.hue('accent');
    this.heading = this.accent | BOLD;
    this.selected = this.accent | INVERSE;
    this.gain = this.hue(palette === 'colour-blind' ? 'cyan' : 'green');
    this.loss = this.hue('red');
    this.warning = this.hue('yellow') | INVERSE;
  }

  hue(hue: Hue): Style {
    if (this.colours === 0 || this.palette === 'monochrome') return PLAIN;
    return inColour(HUES[hue][this.colours === 16 ? 2 : this.palette === 'colour-blind' ? 1 : 0]);
  }
}
