export type Environment = Readonly<Record<string, string | undefined>>;

export interface Abilities {
  readonly colours: 0 | 16 | 256;
  readonly unicode: boolean;
}

const COLOURLESS = /^(vt\d+|dumb|unknown)|-(m|mono)$/;
const RICH = /256|direct|truecolor|kitty|alacritty|wezterm|foot|ghostty|contour|iterm/;

/** Read from the environment, because blessed misreads modern terminfo and ignores `NO_COLOR`. */
export function abilitiesOf(env: Environment, platform: string = process.platform): Abilities {
  const term = (env.TERM ?? '').toLowerCase();
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const isWindows = platform === 'win32';
  const unicode = locale ? /utf-?8/i.test(locale) : isWindows;
  if (env.NO_COLOR || COLOURLESS.test(term)) return { colours: 0, unicode };
  return { colours: RICH.test(term) || env.COLORTERM || isWindows ? 256 : 16, unicode };
}

/** Whether this process has a keyboard, and a terminal that can place its cursor. */
export function hasFullScreen(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && !/^(dumb|unknown)$/i.test(process.env.TERM ?? '');
}
