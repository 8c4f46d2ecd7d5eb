// A command comes only from the user's own settings or flags. Games and their files know a bot by its name alone.

import type { Preferences } from '../../../core/Preferences';
import { createTextSetting } from '../../../core/Setting';
import { shortenNames, toKeyword, truncate } from '../../../text/text';

export interface NamedBot {
  readonly name: string;
  readonly command: string;
}

const LONGEST_NAME = 40;
/** Programs that run another, which makes the better name. */
const RUNNERS = /^(node|npx|deno|bun|python\d*|ruby|perl|java|dotnet|wine|sh|bash|env|nice|run)$/i;
/** What starts the id of a bot's entry in the menu. */
export const BOT_ENTRY = 'bot:';

export const BOTS = createTextSetting({ key: 'bots.*', label: 'Outside bots', help: '' }, 'a command');

export function namedBots(settings: Preferences): NamedBot[] {
  const bots = settings.getFamilyEntries(BOTS);
  const names = shortenNames(
    bots.map(([name]) => name),
    LONGEST_NAME,
  );
  return bots.map(([, command], index) => ({ name: names[index], command }));
}

export function findBot(settings: Preferences, name: string): NamedBot | undefined {
  return namedBots(settings).find((bot) => toKeyword(bot.name) === toKeyword(name));
}

/** What a flag means: a bot in the settings, or else a command, which is named after its program or script. */
export function botFor(settings: Preferences, typed: string): NamedBot {
  const words = (typed.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).filter((word) => !/^(-|\w+=)/.test(word));
  const names = words.map((word) =>
    word
      .replace(/["']/g, '')
      .replace(/^.*[/\\]|\.\w+$/g, '')
      .trim(),
  );
  const name = names.find((one) => one !== '' && !RUNNERS.test(one)) ?? 'Bot';
  return findBot(settings, typed) ?? { name: truncate(name, LONGEST_NAME), command: typed };
}

/** Lets games find it by its name, for this run. */
export function admit(settings: Preferences, { name, command }: NamedBot): void {
  const key = BOTS.key.replace('*', () => findBot(settings, name)?.name ?? name);
  settings.override({ ...BOTS, key }, command);
}
