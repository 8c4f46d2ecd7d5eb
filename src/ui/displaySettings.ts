import { createChoiceSetting, createToggleSetting, type Setting } from '../core/Setting';
import { PALETTES } from './Theme';

export const PALETTE_SETTING = createChoiceSetting(
  {
    key: 'display.palette',
    label: 'Palette',
    help: 'The colours of pieces and players. Nothing depends on colour alone.',
  },
  PALETTES,
);

export const BACKGROUND_SETTING = createChoiceSetting(
  {
    key: 'display.background',
    label: 'Background',
    help: 'Colours are chosen to stand out from it. Auto asks the terminal.',
  },
  ['auto', 'dark', 'light'],
);

export const ASCII_SETTING = createToggleSetting(
  {
    key: 'display.ascii',
    label: 'ASCII only',
    help: 'Draw with plain characters. This is automatic outside UTF-8, and where lines are drawn double width.',
  },
  false,
);

export const REDUCED_MOTION_SETTING = createToggleSetting(
  {
    key: 'display.reducedMotion',
    label: 'Reduced motion',
    help: 'No tumbling dice, flying chips or confetti, and no flash when lines clear.',
  },
  false,
);

export const DISPLAY_SETTINGS: readonly Setting[] = [
  PALETTE_SETTING,
  ASCII_SETTING,
  BACKGROUND_SETTING,
  REDUCED_MOTION_SETTING,
];
