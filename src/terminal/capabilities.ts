import type { Rgb } from './TerminalInput';

export type Environment = Readonly<Record<string, string | undefined>>;
export type BackgroundShade = 'dark' | 'light';

/** What a terminal can display and report. */
export interface TerminalCapabilities {
  readonly colours: 0 | 16 | 256;
  readonly unicode: boolean;
  readonly background: BackgroundShade;
  readonly mouse: boolean;
}

const MONOCHROME_TERMS = /^(vt\d+|dumb|unknown)|-(m|mono)$/;
const COLOUR_256_TERMS = /256|direct|truecolor|kitty|alacritty|wezterm|foot|ghostty|contour|iterm/;

/**
 * Guesses the terminal's capabilities from the environment, because blessed misreads modern terminfo.
 * `CapabilityProbe` may correct the guess.
 */
export function detectCapabilities(
  env: Environment,
  platform: string = process.platform,
): TerminalCapabilities {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const isWindows = platform === 'win32';
  return {
    colours: detectColourCount(env, isWindows),
    unicode: locale ? /utf-?8/i.test(locale) : isWindows,
    background: /;(7|15)$/.test(env.COLORFGBG ?? '') ? 'light' : 'dark',
    // Node does not pass on mouse input on Windows, so enabling it would only prevent text selection.
    mouse: !isWindows,
  };
}

/**
 * Returns the number of colours to use. `FORCE_COLOR` takes precedence, and is read as Node's `getColorDepth` reads
 * it.
 */
function detectColourCount(env: Environment, isWindows: boolean): TerminalCapabilities['colours'] {
  const { FORCE_COLOR: forced } = env;
  if (forced !== undefined)
    return ['', '1', 'true'].includes(forced) ? 16 : ['2', '3'].includes(forced) ? 256 : 0;
  const term = (env.TERM ?? '').toLowerCase();
  if (env.NO_COLOR || env.NODE_DISABLE_COLORS || MONOCHROME_TERMS.test(term)) return 0;
  return COLOUR_256_TERMS.test(term) || env.COLORTERM || isWindows ? 256 : 16;
}

/** Returns `light` if black has more contrast with the colour than white has, by the WCAG formula. */
export function getBackgroundShade(colour: Rgb): BackgroundShade {
  const [red, green, blue] = colour.map((part) => part ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? 'light' : 'dark';
}

/** Returns whether this process has a keyboard, and a terminal that can position its cursor. */
export function hasFullScreen(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && !/^(dumb|unknown)$/i.test(process.env.TERM ?? '');
}
