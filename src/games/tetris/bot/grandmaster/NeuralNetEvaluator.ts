import { Grid } from '../../engine/Grid';
import { getCentreHeight } from '../../movegen/Bitboard';
import { getY } from '../../movegen/placement';
import type { SearchNode } from '../search/SearchNode';
import { getExpectedWait, type UpcomingPieces } from '../UpcomingPieces';
import { HIDDEN_UNITS, type NeuralNet } from './NeuralNet';
import { encodeNode, encodeUpcomingPieces, NeuralNetInput } from './NeuralNetInput';

/** The value of a line of attack that comes one piece later, relative to a line now. */
export const DISCOUNT = 0.97;
/** The value of a lost round, in lines of attack. */
export const LOSS_VALUE = -50;

const ZERO_UNITS = new Float64Array(HIDDEN_UNITS);

/**
 * Evaluates nodes with the network. A value is the expected future attack above the average, less the risk of losing.
 */
export class NeuralNetEvaluator {
  /** The inputs and hidden units of the last evaluation. Training reads them. */
  readonly upcomingInput: NeuralNetInput = new NeuralNetInput();
  readonly nodeInput: NeuralNetInput = new NeuralNetInput();
  readonly units: Float64Array = new Float64Array(HIDDEN_UNITS);
  /**
   * The hidden units for the pieces to come. Those are the same for a whole depth of a search, so they are summed
   * once.
   */
  private readonly upcomingUnits = new Float64Array(HIDDEN_UNITS);
  private waitForT: number = 0;

  constructor(private readonly network: NeuralNet) {}

  /** Sets the pieces to come for the nodes that are evaluated next. */
  setUpcomingPieces(upcoming: UpcomingPieces): void {
    encodeUpcomingPieces(this.upcomingInput, upcoming);
    this.network.evaluate(this.upcomingInput, ZERO_UNITS, this.upcomingUnits);
    this.waitForT = Math.floor(getExpectedWait('T', upcoming));
  }

  evaluate(node: SearchNode): number {
    encodeNode(this.nodeInput, node, this.waitForT);
    return this.network.evaluate(this.nodeInput, this.upcomingUnits, this.units);
  }
}

/** Returns whether the last piece locked above the field, or the next piece may have no room to spawn. */
export function isLosingNode({ board, placement, risenGarbage, lines }: SearchNode): boolean {
  const isLockedOut = lines === 0 && getY(placement) >= Grid.HEIGHT;
  return isLockedOut || getCentreHeight(board) + risenGarbage > Grid.HEIGHT;
}
