import type { Action } from '../../engine/commands';
import type { PieceType } from '../../engine/geometry';
import { toBitboard } from '../../movegen/Bitboard';
import type { GameState } from '../../movegen/GameState';
import { getMoveGenerator } from '../../movegen/MoveGenerator';
import { findSpawn } from '../../movegen/MoveTables';
import { type PackedPlacement, packPose, unpackPlacement } from '../../movegen/placement';
import { findRoute } from '../../movegen/route';
import type { MovePlan } from '../Bot';

/** One way to play the current turn, with which a search can start. */
export interface RootMove {
  readonly hold: boolean;
  /** Where the piece starts, and where it locks. */
  readonly start: PackedPlacement;
  readonly placement: PackedPlacement;
  /** The piece that was not played, and is available on the next turn. */
  readonly spare: PieceType;
}

/** Returns every placement of the falling piece, followed by those of the piece that hold would bring. */
export function getRootMoves(state: GameState): RootMove[] {
  const { rules, board: rows, pose, held, canHold, next, combo } = state;
  const board = toBitboard(rows);
  const getMovesFrom = (start: PackedPlacement | undefined, hold: boolean, spare: PieceType): RootMove[] =>
    start === undefined
      ? []
      : getMoveGenerator(rules)
          .findPlacements(board, start)
          .map((placement) => ({ hold, start, placement, spare }));
  const other = held ?? next.at(0) ?? pose.kind;
  const spawnAfterHold = canHold ? findSpawn(rules, board, other, combo >= 0) : undefined;
  return [...getMovesFrom(packPose(pose), false, other), ...getMovesFrom(spawnAfterHold, true, pose.kind)];
}

/** Finds the keys for a root move, and returns it as a plan. */
export function createMovePlan(
  state: GameState,
  { hold, start, placement }: RootMove,
  nodeCount: number,
): MovePlan {
  const route = findRoute(state.rules, toBitboard(state.board), start, placement);
  if (!route) throw new Error('The bot found a placement but no keys that lead to it.');
  const holdKeys: Action[] = hold ? ['hold'] : [];
  return {
    ...unpackPlacement(placement),
    hold,
    keys: [...holdKeys, ...route.map(({ key }) => key)],
    nodeCount,
  };
}
