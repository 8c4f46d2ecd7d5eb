import { Grid } from '../../engine/Grid';
import { getMaskHeight } from '../../movegen/Bitboard';
import { getY } from '../../movegen/placement';
import type { Position } from '../search/Position';
import { describePosition, describeProspect } from './describe';
import { Facts } from './Facts';
import { type Network, UNITS } from './Network';
import { type Prospect, waitFor } from './prospect';

/** What a line of attack is worth if it comes one piece later. */
export const DISCOUNT = 0.97;
/** The outlook of a lost round, in lines of attack. */
export const LOST = -50;

const AT_REST = new Float64Array(UNITS);

/** Says what positions promise: the attack to come beyond the usual, less the risk of losing. */
export class Judge {
  /** What the last verdict rested on. Training reads these. */
  readonly prospectFacts: Facts = new Facts();
  readonly positionFacts: Facts = new Facts();
  readonly units: Float64Array = new Float64Array(UNITS);
  /** The pieces to come are the same for a whole depth of a search, so they are weighed once. */
  private readonly primed = new Float64Array(UNITS);
  private waitForT: number = 0;

  constructor(private readonly network: Network) {}

  /** The positions that follow have these pieces to come. */
  expect(prospect: Prospect): void {
    describeProspect(this.prospectFacts, prospect);
    this.network.weigh(this.prospectFacts, AT_REST, this.primed);
    this.waitForT = Math.floor(waitFor('T', prospect));
  }

  outlookOf(position: Position): number {
    describePosition(this.positionFacts, position, this.waitForT);
    return this.network.weigh(this.positionFacts, this.primed, this.units);
  }
}

/** Whether the last piece locked above the field, or the next may find no room. */
export function isLost({ board, placement, risen, lines }: Position): boolean {
  const isLockedOut = lines === 0 && getY(placement) >= Grid.HEIGHT;
  return isLockedOut || getMaskHeight(board[3] | board[4] | board[5] | board[6]) + risen > Grid.HEIGHT;
}
