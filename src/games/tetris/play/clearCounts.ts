// The table on the results screen that counts a game's clears by type.

import { capitalize } from '../../../text/format';
import { type RuleSet, SPINS } from '../engine/rules/RuleSet';
import { type Clear, getClearName } from '../engine/rules/scoring';
import type { FigureRow } from '../ui/figures';

/** Returns the label of the row that counts a lock. It is empty if no row does. */
type Labeller = (clear: Clear) => string;

const PLAIN_CLEARS = [1, 2, 3, 4].map((lines) => getClearName({ kind: 'I', lines, spin: 'none' }));

const groupMinis: Labeller = (clear) =>
  clear.lines === 0 ? '' : clear.spin === 'mini' ? 'mini spin clears' : getClearName(clear);
const groupSpins: Labeller = (clear) =>
  clear.lines > 0 && clear.spin === 'full' ? 'T-spin clears' : groupMinis(clear);

/**
 * Returns the counts of a game's clears, in the most detailed table that has at most `maxRows` rows. A table is shortened by
 * leaving out counts of zero, and then by grouping the spins.
 */
export function getClearTable(clears: readonly Clear[], maxRows: number, rules: RuleSet): FigureRow[] {
  const streaks = rules.hasSpinsAndCombos ? countStreaks(clears) : [];
  const tables = [getClearName, groupMinis, groupSpins].flatMap((getLabel) => {
    const counts = [...countByLabel(clears, getLabel), ...streaks];
    return [counts, counts.filter(([, count]) => count > 0)];
  });
  const table = tables.find(({ length }) => length <= maxRows) ?? tables[tables.length - 1];
  return table.map(([label, count]) => [capitalize(label), String(count)]);
}

function countByLabel(clears: readonly Clear[], getLabel: Labeller): Map<string, number> {
  const counts = new Map(PLAIN_CLEARS.map((name) => [name, 0]));
  const labels = clears.filter(getLabel).sort(compareClears).map(getLabel);
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts;
}

/** Returns the back-to-backs, the perfect clears and the longest combo, if there were any. */
function countStreaks(clears: readonly Clear[]): [label: string, count: number][] {
  return Object.entries({
    'back-to-back': clears.filter(({ backToBack }) => backToBack).length,
    'perfect clear': clears.filter(({ perfect }) => perfect).length,
    'longest combo': clears.reduce((longest, { combo }) => Math.max(longest, combo), 0),
  }).filter(([, count]) => count > 0);
}

/** Orders full spins before minis, and then by piece and by lines. */
function compareClears(a: Clear, b: Clear): number {
  return SPINS.indexOf(b.spin) - SPINS.indexOf(a.spin) || a.kind.localeCompare(b.kind) || a.lines - b.lines;
}
