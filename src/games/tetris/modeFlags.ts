// The flags that choose and set up a mode of Tetris, all derived from the list of modes.

import type { Options } from 'yargs';
import type { Flags } from '../../command/Flags';
import { booleanFlag, stringFlag, type Usage } from '../../command/Usage';
import { InputError } from '../../core/errors';
import { parseSettingValue } from '../../core/Setting';
import { formatList } from '../../text/format';
import { quoteInput } from '../../text/text';
import { DEFAULT_MODE, DEFAULT_MODERN_MODE, MODES, PRACTICE_MODE } from './modes';
import type { NamedMode } from './modes/Mode';
import type { ModeOption } from './modes/options';

/** The modes in the order in which they are tried when no `--mode` is given. */
export const MODES_BY_PREFERENCE: readonly NamedMode[] = [
  ...new Set([DEFAULT_MODE, PRACTICE_MODE, ...MODES]),
];

export const BOT_MODES: readonly NamedMode[] = MODES_BY_PREFERENCE.filter(({ bot }) => bot?.playsAlone);

function getModeOptions(modes: readonly NamedMode[]): ModeOption[] {
  return [...new Map(modes.flatMap(({ options }) => options).map((option) => [option.key, option])).values()];
}

export function getModeFlags({ options, presets }: NamedMode): string[] {
  return [...options.map(({ key }) => key), ...presets, ...(presets.includes('board') ? ['page'] : [])];
}

/**
 * Returns the mode that `--mode` names, or else the first of `modes` that takes all the flags given. A board opens in
 * the default mode only if that mode is named, because fumens are made for the modern rules.
 */
export function readMode(flags: Flags, modes: readonly NamedMode[] = MODES_BY_PREFERENCE): NamedMode {
  const given = [...new Set(modes.flatMap(getModeFlags))].filter((name) => flags.has(name));
  const getModesTaking = (name: string, among: readonly NamedMode[] = modes): NamedMode[] =>
    among.filter((mode) => getModeFlags(mode).includes(name));
  const named = flags.getChoice(
    'mode',
    MODES.filter((mode) => modes.includes(mode)).map(({ name }) => name),
  );
  const candidates = modes.filter((mode) => mode !== DEFAULT_MODE || !flags.has('board'));
  const mode = named
    ? modes.find(({ name }) => name === named)
    : candidates.find((candidate) => given.every((name) => getModeFlags(candidate).includes(name)));
  const chosen =
    mode ?? given.map((name) => getModesTaking(name, candidates)).sort((a, b) => a.length - b.length)[0][0];
  const unusedFlag = given.find((name) => !getModeFlags(chosen).includes(name));
  if (unusedFlag)
    throw new InputError(
      `--${unusedFlag} is not for ${chosen.name}. Use it with --mode ${formatList(getModesTaking(unusedFlag).map(({ name }) => name))}.`,
    );
  if (!chosen.hasFixedRules || !flags.has('rules')) return chosen;
  if (!named) return DEFAULT_MODERN_MODE;
  throw new InputError(
    `--rules is not for ${chosen.name}, which has rules of its own. Try --mode ${DEFAULT_MODERN_MODE.name}.`,
  );
}

/** Returns the values of the mode's options that were given as flags. */
export function readModeOptions(flags: Flags, { options }: NamedMode): object {
  return Object.fromEntries(
    options.filter(({ key }) => flags.has(key)).map((option) => [option.key, readOption(flags, option)]),
  );
}

function readOption(flags: Flags, option: ModeOption): unknown {
  const { key, range, expected } = option;
  if (range) return flags.getInteger(key, range);
  const text = flags.getText(key) ?? '';
  const value = parseSettingValue(option, text);
  if (value === undefined) throw new InputError(`--${key} must be ${expected}, not ${quoteInput(text)}.`);
  return value;
}

/** Declares `--mode`. The first mode is the default. */
export function declareModeFlag([first, ...rest]: readonly { readonly name: string }[]): Options {
  return stringFlag(formatList([`${first.name} (the default)`, ...rest.map(({ name }) => name)]));
}

/** Declares a flag for each wanted option of the modes. */
export function declareModeOptions(
  modes: readonly NamedMode[],
  isWanted: (option: ModeOption) => boolean = () => true,
): Usage['options'] {
  const options = getModeOptions(modes).filter(isWanted);
  return Object.fromEntries(
    options.map(({ key, usage, fallback }) => [
      key,
      typeof fallback === 'boolean' ? booleanFlag(usage) : stringFlag(usage),
    ]),
  );
}
