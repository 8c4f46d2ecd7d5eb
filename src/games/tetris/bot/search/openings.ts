import type { Action } from '../../engine/commands';
import type { PieceType } from '../../engine/geometry';
import { boardOf } from '../../movegen/board';
import { getMoveFinder } from '../../movegen/MoveFinder';
import { spawnOn } from '../../movegen/MoveTables';
import { landingOf, type PackedPlacement, placementOfPose } from '../../movegen/placement';
import { routeTo } from '../../movegen/route';
import type { GameState } from '../../movegen/sight';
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
  const board = boardOf(picture);
  const from = (start: PackedPlacement | undefined, hold: boolean, spare: PieceType): Opening[] =>
    start === undefined
      ? []
      : getMoveFinder(rules)
          .find(board, start)
          .map((placement) => ({ hold, start, placement, spare }));
  const other = held ?? next.at(0) ?? pose.kind;
  const swapped = canHold ? spawnOn(rules, board, other) : undefined;
  return [...from(placementOfPose(pose), false, other), ...from(swapped, true, pose.kind)];
}

export function planFor(sight: GameState, { hold, start, placement }: Opening, positions: number): Plan {
  const route = routeTo(sight.rules, boardOf(sight.board), start, placement);
  if (!route) throw new Error('The bot found a placement but no keys that lead to it.');
  const first: Action[] = hold ? ['hold'] : [];
  return { ...landingOf(placement), hold, keys: [...first, ...route.map(({ key }) => key)], positions };
}
