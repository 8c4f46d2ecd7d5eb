import { InputError } from '../../../core/errors';
import type { GameStore } from '../../../storage/GameStore';
import { formatList } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { type Evening, newEvening } from '../ledger/Evening';
import { DEFAULT_LCR_SETUP, PLAYER_COUNT_RANGE, toNameKey, validatePlayers } from '../model/LcrSetup';
import { bookOf, type Group } from './book';
import type { PastEvening } from './evenings';
import { isSameName, parseName, People } from './People';

function groupOf({ table, realDice, stake }: Evening, name: string): Group {
  const { players, chips, rules, pass } = table;
  return { name, players, chips, rules, pass, realDice, stake };
}

/** A new evening for a group, whose players sit under their present names. */
export function eveningFor(group: Group, people: People, seed: number): Evening {
  const { name, chips, rules, pass, realDice, stake } = group;
  const names = group.players.map((one) => people.nameOf(one));
  const merged = [...new Map(names.map((one) => [toNameKey(one), one])).values()];
  const players = merged.length < PLAYER_COUNT_RANGE.min ? group.players : merged;
  validatePlayers(players);
  const table = { ...DEFAULT_LCR_SETUP, players, chips, rules, pass, seed };
  return { ...newEvening(table, realDice, stake), group: name || undefined };
}

/** The last table as a group, which may have no name. A quick game since then does not displace it. */
export function lastTable(evenings: readonly PastEvening[]): Group | undefined {
  const setups = evenings
    .map(({ setup, games }) => ({ setup, at: games[games.length - 1].finishedAt }))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .map(({ setup }) => setup);
  const isQuick = ({ table, stake, realDice, group }: Evening): boolean =>
    !stake && !realDice && !group && String(table.players) === String(DEFAULT_LCR_SETUP.players);
  const last = setups.findLast((setup) => !isQuick(setup)) ?? setups.at(-1);
  return last && groupOf(last, last.group ?? '');
}

/** Undefined for a group that `isBeingMade`. Otherwise an unknown name is a slip. */
export function recall(
  store: GameStore,
  typed: string,
  seed: number,
  isBeingMade: boolean,
): Evening | undefined {
  const name = parseName(typed);
  const { groups, names } = bookOf(store).read();
  const group = groups.find((one) => isSameName(one.name, name));
  if (group || isBeingMade) return group && eveningFor(group, new People(names), seed);
  const known = groups.map((one) => quoteInput(one.name));
  const cure = known.length > 0 ? `, or choose ${formatList(known)}` : '';
  throw new InputError(`There is no group ${quoteInput(name)}. Add --players to make it${cure}.`);
}

/** Keeps this table and its options under a name, and gives the evening as that group's. */
export function remember(store: GameStore, typed: string, evening: Evening): Evening {
  const wanted = parseName(typed);
  const book = bookOf(store);
  const known = book.read().groups.find((one) => isSameName(one.name, wanted));
  const group = groupOf(evening, known?.name ?? wanted);
  if (JSON.stringify(known) !== JSON.stringify(group))
    book.update((old) => ({ ...old, groups: [group, ...without(old.groups, wanted)] }));
  return { ...evening, group: group.name };
}

export function forget(store: GameStore, name: string): void {
  bookOf(store).update((book) => ({ ...book, groups: without(book.groups, name) }));
}

function without(groups: readonly Group[], name: string): Group[] {
  return groups.filter((group) => !isSameName(group.name, name));
}
