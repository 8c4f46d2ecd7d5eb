import type { Action } from '../engine/commands';
import type { RuleSet } from '../engine/rules/RuleSet';
import { boardOf } from './board';
import { spawnOn } from './MoveTables';
import { waysToLand } from './placement';
import { routeTo } from './route';
import type { Placement } from './sight';

/** The fewest taps that lock a new piece at `landing`, with the hard drop, if any do. */
export function keysTo(rules: RuleSet, rows: readonly string[], landing: Placement): Action[] | undefined {
  const board = boardOf(rows);
  const start = spawnOn(rules, board, landing.kind);
  for (const target of waysToLand(landing)) {
    const route = start !== undefined && routeTo(rules, board, start, target);
    if (route) return route.map(({ key }) => key);
  }
  return undefined;
}
