import type { Random } from '../../dist/core/Random';
import type { NeuralNet } from '../../dist/games/tetris/bot/grandmaster/NeuralNet';
import {
  DISCOUNT,
  isLosingNode,
  LOSS_VALUE,
  NeuralNetEvaluator,
} from '../../dist/games/tetris/bot/grandmaster/NeuralNetEvaluator';
import { NeuralNetSearch } from '../../dist/games/tetris/bot/grandmaster/NeuralNetSearch';
import type { SearchNode } from '../../dist/games/tetris/bot/search/SearchNode';
import type { UpcomingPieces } from '../../dist/games/tetris/bot/UpcomingPieces';
import { modernRules } from '../../dist/games/tetris/engine/rules/modern';
import { getMoveGenerator } from '../../dist/games/tetris/movegen/MoveGenerator';
import { PREVIEWS, SelfPlayBoard } from './SelfPlayBoard';

/** A node, with the value that the network should learn to give it. */
export interface TrainingExample {
  readonly node: SearchNode;
  readonly upcoming: UpcomingPieces;
  readonly target: number;
}

interface Turn {
  readonly node: SearchNode;
  readonly upcoming: UpcomingPieces;
  readonly evaluation: number;
  readonly isRandom: boolean;
}

const MAX_PIECES_PER_ROUND = 300;
/** Subtracted from every piece's attack, so that evaluations stay near 0. */
const BASELINE_ATTACK = 0.8;
/** The λ of TD(λ): how much a target depends on what happened later, rather than on the next evaluation. */
const TD_LAMBDA = 0.6;
/** One move in this many is random, so that the network also learns what the search must avoid. */
const RANDOM_MOVE_INTERVAL = 100;
/** The maximum number of extra attacks per 100 pieces, which simulate a stronger opponent. */
const MAX_EXTRA_ATTACKS = 12;

const generator = getMoveGenerator(modernRules);

/** Plays one round between two copies of the network. */
export function playSelfPlayRound(
  network: NeuralNet,
  effort: number,
  random: Random,
): { examples: TrainingExample[]; losses: number } {
  const evaluator = new NeuralNetEvaluator(network);
  const extraAttacks = random.below(MAX_EXTRA_ATTACKS + 1);
  const sides = [true, false].map((seesIncoming) => ({
    board: new SelfPlayBoard(random, seesIncoming),
    search: new NeuralNetSearch(evaluator, modernRules),
    turns: [] as Turn[],
    hasLost: false,
  }));
  for (let piece = 0; piece < 2 * MAX_PIECES_PER_ROUND && !sides.some(({ hasLost }) => hasLost); piece++) {
    const side = sides[piece % 2];
    const { board, search, turns } = side;
    const moves = board.startTurn(generator);
    side.hasLost = moves.length === 0;
    if (side.hasLost) break;
    const isRandom = random.below(RANDOM_MOVE_INTERVAL) === 0;
    const visible = board.getUpcomingPieces(PREVIEWS);
    const chosen = isRandom
      ? random.below(moves.length)
      : search.findBest(board.node, moves, visible, effort);
    const { child: node, sent } = board.play(moves[chosen]);
    side.hasLost = isLosingNode(node);
    evaluator.setUpcomingPieces(visible);
    const evaluation = side.hasLost ? LOSS_VALUE : evaluator.evaluate(node);
    // The deeper a search goes, the fewer previews are left, so the network is trained with every number of them.
    turns.push({
      node,
      upcoming: board.getUpcomingPieces(random.below(PREVIEWS + 1)),
      evaluation,
      isRandom,
    });
    sides[1 - (piece % 2)].board.receive(sent);
    if (random.below(100) < extraAttacks) board.receive(1 + random.below(7));
  }
  return {
    examples: sides.flatMap(({ turns, hasLost }) => createExamples(turns, hasLost)),
    losses: sides.filter(({ hasLost }) => hasLost).length,
  };
}

/**
 * Computes the targets backwards from the end of a round. A random move says nothing about the node before it, so
 * that node gives no example.
 */
function createExamples(turns: readonly Turn[], hasLost: boolean): TrainingExample[] {
  const examples: TrainingExample[] = [];
  let target = hasLost ? LOSS_VALUE : undefined;
  for (const { node, upcoming, evaluation, isRandom } of turns.toReversed()) {
    if (target !== undefined && !isLosingNode(node)) examples.push({ node, upcoming, target });
    const futureValue = TD_LAMBDA * (target ?? evaluation) + (1 - TD_LAMBDA) * evaluation;
    target = isRandom ? undefined : node.attack - BASELINE_ATTACK + DISCOUNT * futureValue;
  }
  return examples;
}
