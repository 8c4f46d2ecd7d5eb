import type { RuleSet } from '../../engine/rules/RuleSet';
import type { GameState } from '../../movegen/GameState';
import { openingsOf, planFor } from '../search/openings';
import { Position } from '../search/Position';
import type { Plan } from '../types';
import { Judge } from './Judge';
import { Lookahead } from './Lookahead';
import { Network } from './Network';
import { prospectOf } from './prospect';
import { Sweeper } from './Sweeper';

/** The boards that the perfect-clear solver may look at, for each position of the effort. */
const SOLVERS_SHARE = 0.25;

/** The strongest player. It plays for a perfect clear while it can, and otherwise searches with a learned judge. */
export class Grandmaster {
  private readonly sweeper = new Sweeper();
  private readonly lookahead: Lookahead;

  /** It remembers moves from one turn to the next, so it plays under one rule set only. */
  constructor(
    readonly rules: RuleSet,
    network: Network = Network.load(),
  ) {
    this.lookahead = new Lookahead(new Judge(network), rules);
  }

  think(sight: GameState, effort: number): Plan | undefined {
    const openings = openingsOf(sight);
    if (openings.length === 0) return undefined;
    const sweep = this.sweeper.choose(sight, openings, SOLVERS_SHARE * effort);
    if (sweep) return planFor(sight, sweep, 0);
    // As for Dig, so that positions count the rows of garbage that they clear.
    const present = Position.of(sight, 'garbage');
    const best = this.lookahead.choose(present, openings, prospectOf(sight), effort);
    return planFor(sight, openings[best], this.lookahead.positions);
  }
}
