import type { RuleSet } from '../../engine/rules/RuleSet';
import type { GameState } from '../../movegen/GameState';
import type { MovePlan } from '../Bot';
import { createMovePlan, getRootMoves } from '../search/RootMove';
import { SearchNode } from '../search/SearchNode';
import { getPiecesAfterTurn } from '../UpcomingPieces';
import { NeuralNet } from './NeuralNet';
import { NeuralNetEvaluator } from './NeuralNetEvaluator';
import { NeuralNetSearch } from './NeuralNetSearch';
import { PerfectClearPlayer } from './PerfectClearPlayer';

/** The number of boards that the perfect-clear solver may search for each node of the effort. */
const SOLVER_BOARDS_PER_NODE = 0.25;

/** The strongest bot. It plays for a perfect clear while it can, and otherwise searches with a neural network. */
export class Grandmaster {
  private readonly perfectClearPlayer = new PerfectClearPlayer();
  private readonly search: NeuralNetSearch;

  /** The bot remembers placements from one turn to the next, so an instance plays under one rule set only. */
  constructor(
    readonly rules: RuleSet,
    network: NeuralNet = NeuralNet.load(),
  ) {
    this.search = new NeuralNetSearch(new NeuralNetEvaluator(network), rules);
  }

  planMove(state: GameState, effort: number): MovePlan | undefined {
    const rootMoves = getRootMoves(state);
    if (rootMoves.length === 0) return undefined;
    const perfectClearMove = this.perfectClearPlayer.findMove(
      state,
      rootMoves,
      SOLVER_BOARDS_PER_NODE * effort,
    );
    if (perfectClearMove) return createMovePlan(state, perfectClearMove, 0);
    // The goal of Dig makes nodes count the garbage rows that they clear, which the search rewards on a high stack.
    const root = SearchNode.fromGameState(state, 'garbage');
    const best = this.search.findBest(root, rootMoves, getPiecesAfterTurn(state), effort);
    return createMovePlan(state, rootMoves[best], this.search.nodeCount);
  }
}
