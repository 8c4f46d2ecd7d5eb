import type { Action } from '../engine/commands';
import type { RuleSet } from '../engine/rules/RuleSet';
import { getSpinAt } from '../engine/rules/spins';
import { type Board, heightOf, rowsBelow } from './board';
import { Clearance, IN_REACH, laneOf } from './Clearance';
import { FACINGS_OF } from './forms';
import { getMoveTables, type MoveTables } from './MoveTables';
import { formOf, type PackedPlacement, placementAt, spinOf, withoutSpin, xOf, yOf } from './placement';

export interface Step {
  readonly key: Action;
  /** Where the piece should be when the key is pressed. */
  readonly from: PackedPlacement;
}

type Key = Exclude<Action, 'hold' | 'hardDrop'>;

const IN_THE_AIR: readonly Key[] = ['cw', 'ccw', 'left', 'right', 'wallLeft', 'wallRight', 'half'];
/** Tried in turn. Plain drops are finesse-clean, and a route by the floor does not depend on gravity. */
const REPERTOIRES: readonly (readonly Key[])[] = [
  IN_THE_AIR,
  [...IN_THE_AIR, 'floor'],
  [...IN_THE_AIR, 'floor', 'softDrop'],
];

/** The fewest taps that take a piece from `start` and lock it at `target`, if any do. */
export function routeTo(
  rules: RuleSet,
  board: Board,
  start: PackedPlacement,
  target: PackedPlacement,
): Step[] | undefined {
  const clearance = new Clearance(rules.spins);
  clearance.measure(board, FACINGS_OF[formOf(start).id]);
  for (const keys of REPERTOIRES) {
    const route = breadthFirst(
      clearance,
      getMoveTables(rules),
      start,
      target,
      keys.filter((key) => rules.actions.includes(key)),
    );
    if (route) return route;
  }
  return undefined;
}

function breadthFirst(
  clearance: Clearance,
  tables: MoveTables,
  start: PackedPlacement,
  target: PackedPlacement,
  keys: readonly Key[],
): Step[] | undefined {
  // A map yields what is added while it is being read, so it is the queue as well.
  const arrivals = new Map<PackedPlacement, Step | undefined>([[start, undefined]]);
  for (const from of arrivals.keys()) {
    const landed = pressed(clearance, tables, from, 'floor');
    if (placementAt(formOf(landed).twin, xOf(landed), yOf(landed), spinOf(landed)) === target) {
      const route: Step[] = [];
      for (let step: Step | undefined = { key: 'hardDrop', from }; step; step = arrivals.get(step.from))
        route.unshift({ key: step.key, from: withoutSpin(step.from) });
      return route;
    }
    for (const key of keys) {
      const to = pressed(clearance, tables, from, key);
      if (!arrivals.has(to) && (1 << yOf(to)) & IN_REACH) arrivals.set(to, { key, from });
    }
  }
  return undefined;
}

/** Where a key leaves the piece, and with what spin it would lock there. */
function pressed(clearance: Clearance, tables: MoveTables, from: PackedPlacement, key: Key): PackedPlacement {
  const form = formOf(from);
  let x = xOf(from);
  let y = yOf(from);
  if (key === 'cw' || key === 'ccw' || key === 'half') return afterTurn(clearance, tables, from, key);
  if (key === 'left' && clearance.fits(form, x - 1, y)) x--;
  if (key === 'right' && clearance.fits(form, x + 1, y)) x++;
  if (key === 'softDrop' && clearance.fits(form, x, y - 1)) y--;
  if (key === 'wallLeft') while (clearance.fits(form, x - 1, y)) x--;
  if (key === 'wallRight') while (clearance.fits(form, x + 1, y)) x++;
  if (key === 'floor') y = heightOf(~clearance.free[laneOf(form, x)] & rowsBelow(y));
  return x === xOf(from) && y === yOf(from) ? from : placementAt(form.id, x, y);
}

function afterTurn(
  clearance: Clearance,
  tables: MoveTables,
  from: PackedPlacement,
  key: Key,
): PackedPlacement {
  const turn = tables.turns[formOf(from).id].find(({ turn }) => turn === key);
  if (!turn) return from;
  const form = turn.to;
  for (const kick of turn.kicks) {
    const x = xOf(from) + kick.x;
    const y = yOf(from) + kick.y;
    if (clearance.fits(form, x, y))
      return placementAt(
        form.id,
        x,
        y,
        getSpinAt(clearance.spinsIn(laneOf(form, x)), 1 << y, kick.isFullSpinKick),
      );
  }
  return from;
}
