import * as v from 'valibot';
import { quoteInput } from '../../../text/text';
import { type Opening, openingsOf, planFor } from '../bot/search/openings';
import type { Plan } from '../bot/types';
import { areSameCells } from '../engine/geometry';
import type { GameState } from '../movegen/GameState';
import { type Placement, unpackPlacement } from '../movegen/placement';
import { Forfeit } from './Forfeit';
import { type Move, moveSchema } from './messages';
import { landingOfMove } from './moves';
import { sightIn, situationOf } from './Situation';

/** A bot may list every placement, but no more are worth checking. */
const MOST_MOVES = 500;

/**
 * The keys for the first of a bot's moves that can be played. The protocol does not say that a piece has fallen or
 * that hold is used up, so if only that is in the way the piece is dropped where it is, and there is no `move`.
 */
export function planOf(suggested: readonly unknown[], sight: GameState): { plan: Plan; move?: Move } {
  const moves = suggested.slice(0, MOST_MOVES).flatMap((one) => {
    const { success, output } = v.safeParse(moveSchema, one);
    return success ? [output] : [];
  });
  const openings = openingsOf(sight);
  for (const move of moves) {
    const opening = openingFor(landingOfMove(move), sight, openings);
    if (opening) return { plan: planFor(sight, opening, 0), move };
  }
  const fresh = sightIn(situationOf(sight)) ?? sight;
  const earlier = openingsOf(fresh);
  if (!moves.some((move) => openingFor(landingOfMove(move), fresh, earlier)))
    throw new Forfeit(`named an impossible move: ${described(moves.at(0), suggested[0])}`);
  const [quickest] = openings
    .map((opening) => planFor(sight, opening, 0))
    .sort((a, b) => a.keys.length - b.keys.length);
  return { plan: quickest };
}

/** With the spin that was asked for, if it can be had: rules differ on what counts as one. */
function openingFor(
  { kind, cells, spin }: Placement,
  { pose }: GameState,
  openings: readonly Opening[],
): Opening | undefined {
  const there = openings.filter(({ hold, placement }) => {
    const landing = unpackPlacement(placement);
    return landing.kind === kind && hold === (kind !== pose.kind) && areSameCells(landing.cells, cells);
  });
  return there.find(({ placement }) => unpackPlacement(placement).spin === spin) ?? there.at(0);
}

function described(move: Move | undefined, raw: unknown): string {
  if (!move) return quoteInput(JSON.stringify(raw));
  const { type, orientation, x, y } = move.location;
  return `${type} ${orientation} at x ${x}, y ${y}`;
}
