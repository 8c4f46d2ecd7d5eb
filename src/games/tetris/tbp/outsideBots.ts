// The outside bots that the user has set up. A command comes only from the user's own settings or flags, and games
// and their files know a bot by its name alone.

import type { Preferences } from '../../../core/Preferences';
import { createTextSetting } from '../../../core/Setting';
import { shortenNames, toKeyword, truncate } from '../../../text/text';

export interface OutsideBot {
  readonly name: string;
  readonly command: string;
}

const MAX_NAME_LENGTH = 40;
/** Matches programs that run another program, whose name suits the bot better. */
const RUNNERS = /^(node|npx|deno|bun|python\d*|ruby|perl|java|dotnet|wine|sh|bash|env|nice|run)$/i;
/** The start of the id of a bot's entry in the menu. */
export const BOT_MENU_PREFIX = 'bot:';

export const OUTSIDE_BOTS_SETTING = createTextSetting(
  { key: 'bots.*', label: 'Outside bots', help: '' },
  'a command',
);

export function getOutsideBots(settings: Preferences): OutsideBot[] {
  const bots = settings.getFamilyEntries(OUTSIDE_BOTS_SETTING);
  const names = shortenNames(
    bots.map(([name]) => name),
    MAX_NAME_LENGTH,
  );
  return bots.map(([, command], index) => ({ name: names[index], command }));
}

export function findOutsideBot(settings: Preferences, name: string): OutsideBot | undefined {
  return getOutsideBots(settings).find((bot) => toKeyword(bot.name) === toKeyword(name));
}

/**
 * Returns the bot that a flag names: a bot in the settings, or else a command, which is named after its program or
 * script.
 */
export function resolveOutsideBot(settings: Preferences, typed: string): OutsideBot {
  const words = (typed.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).filter((word) => !/^(-|\w+=)/.test(word));
  const names = words.map((word) =>
    word
      .replace(/["']/g, '')
      .replace(/^.*[/\\]|\.\w+$/g, '')
      .trim(),
  );
  const name = names.find((candidate) => candidate !== '' && !RUNNERS.test(candidate)) ?? 'Bot';
  return findOutsideBot(settings, typed) ?? { name: truncate(name, MAX_NAME_LENGTH), command: typed };
}

/** Adds a bot to the settings of this run, so that games can find it by its name. */
export function registerOutsideBot(settings: Preferences, { name, command }: OutsideBot): void {
  const key = OUTSIDE_BOTS_SETTING.key.replace('*', () => findOutsideBot(settings, name)?.name ?? name);
  settings.override({ ...OUTSIDE_BOTS_SETTING, key }, command);
}
