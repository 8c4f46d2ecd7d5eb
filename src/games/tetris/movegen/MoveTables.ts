import {
  getFacingAfter,
  PIECE_TYPES,
  type PieceType,
  QUARTER_TURNS,
  type RotationDirection,
} from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { getRotationSystem, superRotation } from '../engine/RotationSystem';
import { cacheByRuleSet, type RuleSet } from '../engine/rules/RuleSet';
import { isFullSpinKick } from '../engine/rules/spins';
import { createPieceAt, spawnPiece } from '../engine/shapes';
import type { Board } from './board';
import { type Form, formId, FORMS, type Point } from './forms';
import { formOf, overlaps, type PackedPlacement, placementAt, placementOfPose, xOf, yOf } from './placement';

/** How far one kick moves the bottom left corner of a piece. */
export interface Kick extends Point {
  readonly isFullSpinKick: boolean;
}

/** One turn that a form can make, with the form that it becomes. */
export interface TurnKicks {
  readonly turn: RotationDirection;
  readonly to: Form;
  readonly kicks: readonly Kick[];
}

/** A rule set's turns and spawn positions, in the move generator's coordinates. */
export interface MoveTables {
  /** The turns of each form, by its id. */
  readonly turns: readonly (readonly TurnKicks[])[];
  /** Where each piece appears, in the order of `KINDS`. */
  readonly spawns: readonly PackedPlacement[];
}

const TURNS: readonly RotationDirection[] = ['cw', 'ccw', 'half'];

export const getMoveTables = cacheByRuleSet((rules): MoveTables => ({
  turns: FORMS.map((form) => buildTurns(rules, form)),
  spawns: PIECE_TYPES.map((kind) => placementOfPose(spawnPiece(rules, kind, new Grid()).pose)),
}));

/** Returns where a new piece is when the player gets it, or undefined if the stack is in its way. */
export function spawnOn(rules: RuleSet, board: Board, kind: PieceType): PackedPlacement | undefined {
  const spawn = getMoveTables(rules).spawns[PIECE_TYPES.indexOf(kind)];
  if (overlaps(board, spawn)) return undefined;
  const fallen = placementAt(formOf(spawn).id, xOf(spawn), yOf(spawn) - 1);
  return rules.fallsOnSpawn && !overlaps(board, fallen) ? fallen : spawn;
}

function buildTurns(rules: RuleSet, { kind, facing, pivot }: Form): TurnKicks[] {
  if (!canTurn(kind)) return [];
  return TURNS.filter((turn) => rules.actions.includes(turn)).map((turn) => {
    const to = FORMS[formId(kind, getFacingAfter(facing, QUARTER_TURNS[turn]))];
    const kicks = getRotationSystem(rules)
      .shifts(kind, facing, turn)
      .map(([rows, cols], kick) => ({
        x: pivot.x + cols - to.pivot.x,
        y: pivot.y - rows - to.pivot.y,
        isFullSpinKick: isFullSpinKick(rules.spins, facing, to.facing, kick),
      }));
    return { turn, to, kicks };
  });
}

/** Tries a turn in open air, because a shape class may refuse to turn under any rules, as the square does. */
function canTurn(kind: PieceType): boolean {
  return createPieceAt({ kind, facing: 0, row: 0, col: Grid.WIDTH / 2 }, new Grid(), superRotation).rotate()
    .turned;
}
