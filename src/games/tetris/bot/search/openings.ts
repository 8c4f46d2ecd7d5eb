import type { Action } from '../../engine/commands';
import type { PieceType } from '../../engine/geometry';
import { toBitboard } from '../../movegen/Bitboard';
import type { GameState } from '../../movegen/GameState';
import { getMoveGenerator } from '../../movegen/MoveGenerator';
import { findSpawn } from '../../movegen/MoveTables';
import { type PackedPlacement, packPose, unpackPlacement } from '../../movegen/placement';
import { findRoute } from '../../movegen/route';
import type { Plan } from '../types';

/** One way to play the present turn. */
export interface Opening {
  readonly hold: boolean;
  /** Where the piece sets out from, and where it locks. */
  readonly start: PackedPlacement;
  readonly placement: PackedPlacement;
  /** The piece that is left over for the next turn. */
  readonly spare: PieceType;
}

/** Every placement of the piece in the air, and then of the piece that hold would bring. */
export function openingsOf({ rules, board: picture, pose, held, canHold, next }: GameState): Opening[] {
  const board = toBitboard(picture);
  const from = (start: PackedPlacement | undefined, hold: boolean, spare: PieceType): Opening[] =>
    start === undefined
      ? []
      : getMoveGenerator(rules)
          .findPlacements(board, start)
          .map((placement) => ({ hold, start, placement, spare }));
  const other = held ?? next.at(0) ?? pose.kind;
  const swapped = canHold ? findSpawn(rules, board, other) : undefined;
  return [...from(packPose(pose), false, other), ...from(swapped, true, pose.kind)];
}

export function planFor(sight: GameState, { hold, start, placement }: Opening, positions: number): Plan {
  const route = findRoute(sight.rules, toBitboard(sight.board), start, placement);
  if (!route) throw new Error('The bot found a placement but no keys that lead to it.');
  const first: Action[] = hold ? ['hold'] : [];
  return { ...unpackPlacement(placement), hold, keys: [...first, ...route.map(({ key }) => key)], positions };
}
