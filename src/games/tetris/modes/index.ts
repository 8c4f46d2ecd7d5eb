import { InputError } from '../../../core/errors';
import { quoteInput } from '../../../text/text';
import { COUNTDOWN_MS, DEFAULT_SETUP, type GameSetup } from '../engine/GameSetup';
import type { MatchSetup } from '../engine/match/matchSetup';
import * as all from './all';
import { type Listing, LISTS, type NamedMode } from './Mode';
import { ROUNDS, valueOf } from './options';

export type ModeName = keyof typeof all;

export function inMenuOrder<T extends Listing>(items: readonly T[]): T[] {
  return items.toSorted(
    (a, b) => LISTS.indexOf(a.place[0]) - LISTS.indexOf(b.place[0]) || a.place[1] - b.place[1],
  );
}

export const MODES: readonly NamedMode[] = inMenuOrder(
  Object.entries(all).map(([name, mode]) => ({ ...mode, name })),
);

export function findMode(name: string): NamedMode | undefined {
  return MODES.find((mode) => mode.name === name);
}

export function modeOf({ mode }: { readonly mode: string }): NamedMode {
  const found = findMode(mode);
  if (!found) throw new InputError(`There is no mode ${quoteInput(mode)}.`);
  return found;
}

export const DEFAULT_MODE = modeOf({ mode: 'classic' });
/** Where a board is tried out, and the bot's game is taken over. */
export const PRACTICE_MODE = modeOf({ mode: 'zen' });
/** What is played beside one board of a match, which has no goal of its own. */
export const RACE_MODE = modeOf({ mode: 'sprint' });
export const BOT_MATCH_MODE = modeOf({ mode: 'versus' });
export const WATCH_MODE = modeOf({ mode: 'watch' });

/** A game as players get it. `options` has values for some of the mode's options. */
export function setupFor(mode: NamedMode, seed: number, options: object = {}): GameSetup {
  return {
    ...DEFAULT_SETUP,
    mode: mode.name,
    seed,
    countdown: mode.isAgainstTheClock ? COUNTDOWN_MS : 0,
    ...options,
  };
}

export function matchSetupFor({ name, match }: NamedMode, seed: number, options: object = {}): MatchSetup {
  return { mode: name, seed, rounds: valueOf(ROUNDS, options), seats: match?.seats(options) ?? [] };
}

/** Games with the same title compete for one best. */
export function soloTitle(setup: GameSetup): string {
  const mode = modeOf(setup);
  const drillTitle = mode === PRACTICE_MODE ? 'Drill' : `${mode.title} drill`;
  return withRulesId(setup.drill ? drillTitle : (mode.titleOf?.(setup) ?? mode.title), setup);
}

/** Adds the rule set to a title, unless it is the mode's default. */
function withRulesId(title: string, setup: Pick<GameSetup, 'mode' | 'rules'>): string {
  return setup.rules === undefined || setup.rules === modeOf(setup).rules.id
    ? title
    : `${title} (${setup.rules})`;
}

export const ROOM_MATCH = 'Room match';

export function matchTitle(setup: MatchSetup): string {
  if (setup.remote) return ROOM_MATCH;
  const { match, title } = modeOf(setup);
  return withRulesId(match?.titleOf?.(setup) ?? title, setup);
}
