import type { Action } from '../engine/commands';
import type { RuleSet } from '../engine/rules/RuleSet';
import { getSpinAt } from '../engine/rules/spins';
import { type Bitboard, getMaskBelow, getMaskHeight, toBitboard } from './Bitboard';
import { CollisionMap, getLane, REACHABLE_HEIGHTS } from './CollisionMap';
import { findSpawn, getMoveTables, type MoveTables } from './MoveTables';
import { ROTATIONS_BY_SHAPE_ID } from './PieceShape';
import {
  getShape,
  getSpin,
  getSpinVariants,
  getX,
  getY,
  type PackedPlacement,
  packPlacement,
  type Placement,
  withoutSpin,
} from './placement';

/** One key press on the way to a placement. */
export interface RouteStep {
  readonly key: Action;
  /** Where the piece should be when the key is pressed. */
  readonly from: PackedPlacement;
}

type MoveKey = Exclude<Action, 'hold' | 'hardDrop'>;

const AIR_KEYS: readonly MoveKey[] = ['cw', 'ccw', 'left', 'right', 'wallLeft', 'wallRight', 'half'];
/**
 * The sets of keys to search with, in order of preference. A plain drop has no finesse faults, and a route along the
 * floor does not depend on gravity.
 */
const KEY_SETS: readonly (readonly MoveKey[])[] = [
  AIR_KEYS,
  [...AIR_KEYS, 'floor'],
  [...AIR_KEYS, 'floor', 'softDrop'],
];

/** Returns the fewest key presses that move a piece from `start` and lock it at `target`, or undefined if none do. */
export function findRoute(
  rules: RuleSet,
  board: Bitboard,
  start: PackedPlacement,
  target: PackedPlacement,
): RouteStep[] | undefined {
  const collisions = new CollisionMap(rules.spins);
  collisions.update(board, ROTATIONS_BY_SHAPE_ID[getShape(start).id]);
  for (const keys of KEY_SETS) {
    const route = searchBreadthFirst(
      collisions,
      getMoveTables(rules),
      start,
      target,
      keys.filter((key) => rules.actions.includes(key)),
    );
    if (route) return route;
  }
  return undefined;
}

function searchBreadthFirst(
  collisions: CollisionMap,
  tables: MoveTables,
  start: PackedPlacement,
  target: PackedPlacement,
  keys: readonly MoveKey[],
): RouteStep[] | undefined {
  // A map's iterator yields the entries added during iteration, so the map is also the queue.
  const previousSteps = new Map<PackedPlacement, RouteStep | undefined>([[start, undefined]]);
  for (const from of previousSteps.keys()) {
    const landed = applyKey(collisions, tables, from, 'floor');
    if (packPlacement(getShape(landed).canonicalId, getX(landed), getY(landed), getSpin(landed)) === target) {
      const route: RouteStep[] = [];
      for (
        let step: RouteStep | undefined = { key: 'hardDrop', from };
        step;
        step = previousSteps.get(step.from)
      )
        route.unshift({ key: step.key, from: withoutSpin(step.from) });
      return route;
    }
    for (const key of keys) {
      const to = applyKey(collisions, tables, from, key);
      if (!previousSteps.has(to) && (1 << getY(to)) & REACHABLE_HEIGHTS) previousSteps.set(to, { key, from });
    }
  }
  return undefined;
}

/** Returns where the piece is after a key press, with the spin that it would have if it locked there. */
function applyKey(
  collisions: CollisionMap,
  tables: MoveTables,
  from: PackedPlacement,
  key: MoveKey,
): PackedPlacement {
  const shape = getShape(from);
  let x = getX(from);
  let y = getY(from);
  if (key === 'cw' || key === 'ccw' || key === 'half') return applyRotation(collisions, tables, from, key);
  if (key === 'left' && collisions.fits(shape, x - 1, y)) x--;
  if (key === 'right' && collisions.fits(shape, x + 1, y)) x++;
  if (key === 'softDrop' && collisions.fits(shape, x, y - 1)) y--;
  if (key === 'wallLeft') while (collisions.fits(shape, x - 1, y)) x--;
  if (key === 'wallRight') while (collisions.fits(shape, x + 1, y)) x++;
  if (key === 'floor') y = getMaskHeight(~collisions.freeHeights[getLane(shape, x)] & getMaskBelow(y));
  return x === getX(from) && y === getY(from) ? from : packPlacement(shape.id, x, y);
}

function applyRotation(
  collisions: CollisionMap,
  tables: MoveTables,
  from: PackedPlacement,
  key: MoveKey,
): PackedPlacement {
  const rotation = tables.rotations[getShape(from).id].find(({ direction }) => direction === key);
  if (!rotation) return from;
  const shape = rotation.to;
  for (const kick of rotation.kicks) {
    const x = getX(from) + kick.x;
    const y = getY(from) + kick.y;
    if (collisions.fits(shape, x, y))
      return packPlacement(
        shape.id,
        x,
        y,
        getSpinAt(collisions.getSpinMasks(getLane(shape, x)), 1 << y, kick.isFullSpinKick),
      );
  }
  return from;
}

/**
 * Returns the fewest keys that lock a new piece at `placement`, ending with the hard drop, or undefined if none do.
 */
export function findKeysFromSpawn(
  rules: RuleSet,
  rows: readonly string[],
  placement: Placement,
): Action[] | undefined {
  const board = toBitboard(rows);
  const start = findSpawn(rules, board, placement.kind);
  for (const target of getSpinVariants(placement)) {
    const route = start !== undefined && findRoute(rules, board, start, target);
    if (route) return route.map(({ key }) => key);
  }
  return undefined;
}
