import { InputError } from '../../../core/errors';
import type { GameStore } from '../../../storage/GameStore';
import { formatList } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { createEvening, type Evening } from '../ledger/Evening';
import type { Ledger } from '../ledger/Ledger';
import {
  DEFAULT_LCR_SETUP,
  isMatchingName,
  PLAYER_COUNT_RANGE,
  toNameKey,
  validatePlayers,
} from '../model/LcrSetup';
import { type NameResolver, parsePersonOrGroupName } from './NameResolver';
import type { PastEvening } from './PastEvening';
import { openPeopleFile, type PlayerGroup } from './peopleFile';
import { readSeasonNames } from './seasonRecords';

function toGroup({ table, realDice, stake, cash }: Evening, name: string): PlayerGroup {
  const { players, chips, rules, pass, buyIns, winnersOnly } = table;
  return { name, players, chips, rules, pass, realDice, stake, buyIns, winnersOnly, cash };
}

/** Returns a new evening for a group, with the players under their current names. */
export function createGroupEvening(group: PlayerGroup, nameResolver: NameResolver, seed: number): Evening {
  const { name, chips, rules, pass, realDice, stake, buyIns, winnersOnly, cash } = group;
  const names = group.players.map((player) => nameResolver.resolve(player));
  const distinctNames = [...new Map(names.map((player) => [toNameKey(player), player])).values()];
  const players = distinctNames.length < PLAYER_COUNT_RANGE.min ? group.players : distinctNames;
  validatePlayers(players);
  const table = { ...DEFAULT_LCR_SETUP, players, chips, rules, pass, seed, buyIns, winnersOnly };
  return { ...createEvening(table, realDice, stake), cash, group: name || undefined };
}

/**
 * Returns the players and options of the most recent evening, as a group whose name may be empty. Quick games are
 * skipped unless there are no others.
 */
export function findLastTable(evenings: readonly PastEvening[]): PlayerGroup | undefined {
  const setups = evenings
    .toSorted((a, b) => Date.parse(a.finishedAt) - Date.parse(b.finishedAt))
    .map(({ setup, ledger }) => withEveryone(setup, ledger));
  const isQuickGame = ({ table, stake, realDice, group }: Evening): boolean =>
    !stake &&
    !realDice &&
    !table.winnersOnly &&
    !group &&
    String(table.players) === String(DEFAULT_LCR_SETUP.players);
  const last = setups.findLast((setup) => !isQuickGame(setup)) ?? setups.at(-1);
  return last && toGroup(last, last.group ?? '');
}

/**
 * Returns the setup of an evening's last game with everyone who played that evening. Someone who went home early, or
 * came during that game, sits after the person who came before them.
 */
function withEveryone(setup: Evening, { accounts }: Ledger): Evening {
  const players = [...setup.table.players];
  accounts.forEach(({ name }, position) => {
    const findSeat = (person: string): number =>
      players.findIndex((player) => isMatchingName(player, person));
    if (findSeat(name) < 0 && players.length < PLAYER_COUNT_RANGE.max)
      players.splice(position > 0 ? findSeat(accounts[position - 1].name) + 1 : 0, 0, name);
  });
  return { ...setup, table: { ...setup.table, players } };
}

/** Returns a new evening for the named group, or undefined if there is no such group. */
export function findGroupEvening(store: GameStore, typedName: string, seed: number): Evening | undefined {
  const name = parsePersonOrGroupName(typedName);
  const group = openPeopleFile(store)
    .read()
    .groups.find((candidate) => isMatchingName(candidate.name, name));
  if (!group) return undefined;
  // A rename made between two games is only in the records. The season screen reports any that are damaged.
  const { nameResolver } = readSeasonNames(store, store.records.list().summaries, () => undefined);
  return createGroupEvening(group, nameResolver, seed);
}

/** Returns a new evening for the named group. If there is none, it throws an error that starts its advice with `howToAdd`. */
export function getGroupEvening(
  store: GameStore,
  typedName: string,
  seed: number,
  howToAdd: string,
): Evening {
  const evening = findGroupEvening(store, typedName, seed);
  if (evening) return evening;
  const groupNames = openPeopleFile(store)
    .read()
    .groups.map(({ name }) => quoteInput(name));
  const suggestion = groupNames.length > 0 ? `, or choose ${formatList(groupNames)}` : '';
  throw new InputError(
    `There is no group ${quoteInput(parsePersonOrGroupName(typedName))}. ${howToAdd}${suggestion}.`,
  );
}

/** Saves the evening's players and options as the named group. Returns the evening with that group set. */
export function saveGroup(store: GameStore, typedName: string, evening: Evening): Evening {
  const name = parsePersonOrGroupName(typedName);
  const file = openPeopleFile(store);
  const existing = file.read().groups.find((candidate) => isMatchingName(candidate.name, name));
  const group = toGroup(evening, existing?.name ?? name);
  if (JSON.stringify(existing) !== JSON.stringify(group))
    file.update((data) => ({ ...data, groups: [group, ...withoutGroup(data.groups, name)] }));
  return { ...evening, group: group.name };
}

export function deleteGroup(store: GameStore, name: string): void {
  openPeopleFile(store).update((data) => ({ ...data, groups: withoutGroup(data.groups, name) }));
}

function withoutGroup(groups: readonly PlayerGroup[], name: string): PlayerGroup[] {
  return groups.filter((group) => !isMatchingName(group.name, name));
}
