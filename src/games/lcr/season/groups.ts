import { InputError } from '../../../core/errors';
import type { GameStore } from '../../../storage/GameStore';
import { formatList } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { createEvening, type Evening } from '../ledger/Evening';
import { DEFAULT_LCR_SETUP, PLAYER_COUNT_RANGE, toNameKey, validatePlayers } from '../model/LcrSetup';
import { isMatchingName, NameResolver, parsePersonOrGroupName } from './NameResolver';
import type { PastEvening } from './PastEvening';
import { openPeopleFile, type PlayerGroup } from './peopleFile';

function toGroup({ table, realDice, stake }: Evening, name: string): PlayerGroup {
  const { players, chips, rules, pass } = table;
  return { name, players, chips, rules, pass, realDice, stake };
}

/** Returns a new evening for a group, with the players under their current names. */
export function createGroupEvening(group: PlayerGroup, nameResolver: NameResolver, seed: number): Evening {
  const { name, chips, rules, pass, realDice, stake } = group;
  const names = group.players.map((player) => nameResolver.resolve(player));
  const distinctNames = [...new Map(names.map((player) => [toNameKey(player), player])).values()];
  const players = distinctNames.length < PLAYER_COUNT_RANGE.min ? group.players : distinctNames;
  validatePlayers(players);
  const table = { ...DEFAULT_LCR_SETUP, players, chips, rules, pass, seed };
  return { ...createEvening(table, realDice, stake), group: name || undefined };
}

/**
 * Returns the players and options of the most recent evening, as a group whose name may be empty. Quick games are
 * skipped unless there are no others.
 */
export function findLastTable(evenings: readonly PastEvening[]): PlayerGroup | undefined {
  const setups = evenings
    .map(({ setup, games }) => ({ setup, at: games[games.length - 1].finishedAt }))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .map(({ setup }) => setup);
  const isQuickGame = ({ table, stake, realDice, group }: Evening): boolean =>
    !stake && !realDice && !group && String(table.players) === String(DEFAULT_LCR_SETUP.players);
  const last = setups.findLast((setup) => !isQuickGame(setup)) ?? setups.at(-1);
  return last && toGroup(last, last.group ?? '');
}

/**
 * Returns a new evening for the named group. If there is no such group, it returns undefined when `isCreating` is
 * set, and otherwise throws.
 */
export function loadGroupEvening(
  store: GameStore,
  typedName: string,
  seed: number,
  isCreating: boolean,
): Evening | undefined {
  const name = parsePersonOrGroupName(typedName);
  const { groups, names } = openPeopleFile(store).read();
  const group = groups.find((candidate) => isMatchingName(candidate.name, name));
  if (group || isCreating) return group && createGroupEvening(group, new NameResolver(names), seed);
  const groupNames = groups.map((candidate) => quoteInput(candidate.name));
  const suggestion = groupNames.length > 0 ? `, or choose ${formatList(groupNames)}` : '';
  throw new InputError(`There is no group ${quoteInput(name)}. Add --players to make it${suggestion}.`);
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
