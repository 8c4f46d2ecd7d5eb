// The flags that choose and set up a mode of Tetris, all derived from the list of modes.

import type { Options } from 'yargs';
import type { Flags } from '../../command/Flags';
import { flag, text, type Usage } from '../../command/Usage';
import { InputError } from '../../core/errors';
import { parseSettingValue } from '../../core/Setting';
import { formatList } from '../../text/format';
import { quoteInput } from '../../text/text';
import { DEFAULT_MODE, MODES, PRACTICE_MODE } from './modes';
import type { NamedMode } from './modes/Mode';
import type { Option } from './modes/options';

/** In the order in which they are tried when no `--mode` is given. */
export const BY_PREFERENCE: readonly NamedMode[] = [...new Set([DEFAULT_MODE, PRACTICE_MODE, ...MODES])];

export const BOT_MODES: readonly NamedMode[] = BY_PREFERENCE.filter(({ bot }) => bot?.playsAlone);

export function optionsOf(modes: readonly NamedMode[]): Option[] {
  return [...new Map(modes.flatMap(({ options }) => options).map((option) => [option.key, option])).values()];
}

export function flagsOf({ options, presets }: NamedMode): string[] {
  return [...options.map(({ key }) => key), ...presets, ...(presets.includes('board') ? ['page'] : [])];
}

/** Without `--mode`, it is the first of `modes` that takes all the flags given. */
export function readMode(flags: Flags, modes: readonly NamedMode[] = BY_PREFERENCE): NamedMode {
  const given = [...new Set(modes.flatMap(flagsOf))].filter((name) => flags.has(name));
  const takers = (name: string): NamedMode[] => modes.filter((mode) => flagsOf(mode).includes(name));
  const named = flags.choice(
    'mode',
    MODES.filter((mode) => modes.includes(mode)).map(({ name }) => name),
  );
  const mode = named
    ? modes.find(({ name }) => name === named)
    : modes.find((one) => given.every((name) => flagsOf(one).includes(name)));
  const chosen = mode ?? given.map(takers).sort((a, b) => a.length - b.length)[0][0];
  const stray = given.find((name) => !flagsOf(chosen).includes(name));
  if (stray)
    throw new InputError(
      `--${stray} is not for ${chosen.name}. Use it with --mode ${formatList(takers(stray).map(({ name }) => name))}.`,
    );
  return chosen;
}

/** The values of those of the mode's options that were given. */
export function readOptions(flags: Flags, { options }: NamedMode): object {
  return Object.fromEntries(
    options.filter(({ key }) => flags.has(key)).map((option) => [option.key, readOption(flags, option)]),
  );
}

function readOption(flags: Flags, option: Option): unknown {
  const { key, range, expected } = option;
  if (range) return flags.whole(key, range);
  const text = flags.text(key) ?? '';
  const value = parseSettingValue(option, text);
  if (value === undefined) throw new InputError(`--${key} must be ${expected}, not ${quoteInput(text)}.`);
  return value;
}

/** Declares `--mode`. The first mode is the default. */
export function modeFlag([first, ...rest]: readonly { readonly name: string }[]): Options {
  return text(formatList([`${first.name} (the default)`, ...rest.map(({ name }) => name)]));
}

/** Declares a flag for each wanted option of the modes. */
export function modeOptions(
  modes: readonly NamedMode[],
  isWanted: (option: Option) => boolean = () => true,
): Usage['options'] {
  const options = optionsOf(modes).filter(isWanted);
  return Object.fromEntries(
    options.map(({ key, usage, fallback }) => [
      key,
      typeof fallback === 'boolean' ? flag(usage) : text(usage),
    ]),
  );
}
