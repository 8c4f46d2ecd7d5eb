import type { Random } from '../../dist/core/Random';
import { DISCOUNT, isLost, Judge, LOST } from '../../dist/games/tetris/bot/grandmaster/Judge';
import { Lookahead } from '../../dist/games/tetris/bot/grandmaster/Lookahead';
import type { Network } from '../../dist/games/tetris/bot/grandmaster/Network';
import type { Prospect } from '../../dist/games/tetris/bot/grandmaster/prospect';
import type { Position } from '../../dist/games/tetris/bot/search/Position';
import { modernRules } from '../../dist/games/tetris/engine/rules/modern';
import { getMoveGenerator } from '../../dist/games/tetris/movegen/MoveGenerator';
import { PREVIEWS, Sparrer } from './Sparrer';

/** A position, and what came of it. */
export interface Example {
  readonly position: Position;
  readonly prospect: Prospect;
  readonly outcome: number;
}

interface Turn {
  readonly position: Position;
  readonly prospect: Prospect;
  readonly outlook: number;
  readonly isSlip: boolean;
}

const LONGEST_ROUND = 300;
/** Taken off every piece's attack, so that outlooks stay near 0. */
const USUAL_ATTACK = 0.8;
/** How far an outcome rests on what happened later, and not on the next outlook: the λ of TD(λ). */
const HINDSIGHT = 0.6;
/** One move in so many is random, so that the network also learns what the search must avoid. */
const SLIP_EVERY = 100;
/** The most attacks in 100 pieces that come from nowhere, to stand for a stronger opponent. */
const MOST_PRESSURE = 12;

const finder = getMoveGenerator(modernRules);

/** Plays one round between two copies of the network. */
export function spar(
  network: Network,
  effort: number,
  random: Random,
): { examples: Example[]; losses: number } {
  const judge = new Judge(network);
  const pressure = random.below(MOST_PRESSURE + 1);
  const sides = [true, false].map((seesMeter) => ({
    board: new Sparrer(random, seesMeter),
    search: new Lookahead(judge, modernRules),
    turns: [] as Turn[],
    hasLost: false,
  }));
  for (let piece = 0; piece < 2 * LONGEST_ROUND && !sides.some(({ hasLost }) => hasLost); piece++) {
    const side = sides[piece % 2];
    const { board, search, turns } = side;
    const moves = board.deal(finder);
    side.hasLost = moves.length === 0;
    if (side.hasLost) break;
    const isSlip = random.below(SLIP_EVERY) === 0;
    const seen = board.prospect(PREVIEWS);
    const chosen = isSlip ? random.below(moves.length) : search.choose(board.position, moves, seen, effort);
    const { imagined: position, sent } = board.play(moves[chosen]);
    side.hasLost = isLost(position);
    judge.expect(seen);
    const outlook = side.hasLost ? LOST : judge.outlookOf(position);
    // The deeper a search goes, the fewer previews are left, so the network learns with any number.
    turns.push({ position, prospect: board.prospect(random.below(PREVIEWS + 1)), outlook, isSlip });
    sides[1 - (piece % 2)].board.receive(sent);
    if (random.below(100) < pressure) board.receive(1 + random.below(7));
  }
  return {
    examples: sides.flatMap(({ turns, hasLost }) => examplesOf(turns, hasLost)),
    losses: sides.filter(({ hasLost }) => hasLost).length,
  };
}

/** Works back from the end. A slip says nothing about the position before it. */
function examplesOf(turns: readonly Turn[], hasLost: boolean): Example[] {
  const examples: Example[] = [];
  let outcome = hasLost ? LOST : undefined;
  for (const { position, prospect, outlook, isSlip } of turns.toReversed()) {
    if (outcome !== undefined && !isLost(position)) examples.push({ position, prospect, outcome });
    const later = HINDSIGHT * (outcome ?? outlook) + (1 - HINDSIGHT) * outlook;
    outcome = isSlip ? undefined : position.attack - USUAL_ATTACK + DISCOUNT * later;
  }
  return examples;
}
