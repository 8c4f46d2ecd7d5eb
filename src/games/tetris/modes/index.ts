import { InputError } from '../../../core/errors';
import { quoteInput } from '../../../text/text';
import { COUNTDOWN_MS, DEFAULT_SETUP, type GameSetup } from '../engine/GameSetup';
import type { MatchSetup } from '../engine/match/matchSetup';
import * as all from './all';
import { MENU_LISTS, type MenuListing, type NamedMode } from './Mode';
import { getOptionValue, ROUNDS_OPTION, RULES_OPTION } from './options';

export type ModeName = keyof typeof all;

export function sortForMenu<T extends MenuListing>(items: readonly T[]): T[] {
  return items.toSorted(
    (a, b) => MENU_LISTS.indexOf(a.place[0]) - MENU_LISTS.indexOf(b.place[0]) || a.place[1] - b.place[1],
  );
}

export const MODES: readonly NamedMode[] = sortForMenu(
  Object.entries(all).map(([name, mode]) => ({ ...mode, name })),
);

export function findMode(name: string): NamedMode | undefined {
  return MODES.find((mode) => mode.name === name);
}

/** Returns the mode that a set-up names. Throws an `InputError` if there is none. */
export function getMode({ mode }: { readonly mode: string }): NamedMode {
  const found = findMode(mode);
  if (!found) throw new InputError(`There is no mode ${quoteInput(mode)}.`);
  return found;
}

export const DEFAULT_MODE = getMode({ mode: 'classic' });
/** Takes the place of the default mode when a rule set is chosen, because the default mode's rules are fixed. */
export const DEFAULT_MODERN_MODE = getMode({ mode: 'marathon' });
/** The mode in which a board is tried out, or a bot's game is taken over. */
export const PRACTICE_MODE = getMode({ mode: 'zen' });
/** The mode of a race against one board of a match, since a match has no goal of its own. */
export const RACE_MODE = getMode({ mode: 'sprint' });
export const BOT_MATCH_MODE = getMode({ mode: 'versus' });
export const WATCH_MODE = getMode({ mode: 'watch' });

/** Returns the id of the rule set that a set-up must name: none if it is the mode's own, or the mode allows no other. */
function getChosenRules({ rules, hasFixedRules }: NamedMode, options: object): string | undefined {
  const id = getOptionValue({ ...RULES_OPTION, fallback: rules.id }, options);
  return hasFixedRules || id === rules.id ? undefined : id;
}

/** Returns the set-up of a new game. `options` holds values for some of the mode's options, and for `rules`. */
export function createSetup(mode: NamedMode, seed: number, options: object = {}): GameSetup {
  return {
    ...DEFAULT_SETUP,
    mode: mode.name,
    seed,
    countdown: mode.isAgainstTheClock ? COUNTDOWN_MS : 0,
    ...options,
    rules: getChosenRules(mode, options),
  };
}

export function createMatchSetup(mode: NamedMode, seed: number, options: object = {}): MatchSetup {
  return {
    mode: mode.name,
    rules: getChosenRules(mode, options),
    seed,
    rounds: getOptionValue(ROUNDS_OPTION, options),
    seats: mode.match?.seats(options) ?? [],
  };
}

/** Returns the title of a game on one board. Games with the same title compete for one best. */
export function getSoloTitle(setup: GameSetup): string {
  const mode = getMode(setup);
  const drillTitle = mode === PRACTICE_MODE ? 'Drill' : `${mode.title} drill`;
  return withRulesId(setup.drill ? drillTitle : (mode.titleOf?.(setup) ?? mode.title), setup);
}

/** Adds the rule set to a title, unless it is the mode's default. */
function withRulesId(title: string, setup: Pick<GameSetup, 'mode' | 'rules'>): string {
  return setup.rules === undefined || setup.rules === getMode(setup).rules.id
    ? title
    : `${title} (${setup.rules})`;
}

export const ROOM_MATCH_TITLE = 'Room match';

export function getMatchTitle(setup: MatchSetup): string {
  if (setup.remote) return withRulesId(ROOM_MATCH_TITLE, setup);
  const { match, title } = getMode(setup);
  return withRulesId(match?.titleOf?.(setup) ?? title, setup);
}
