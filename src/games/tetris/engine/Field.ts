import type { Edition } from './editions';
import type { GameEvent, Locked } from './events';
import type { FallingPiece } from './FallingPiece';
import { judge } from './finesse';
import { Garbage, type GarbageState } from './Garbage';
import { Grid } from './Grid';
import type { Ground, ModeRules } from './ModeRules';
import { attackFor, describeClear, pointsFor } from './rules/scoring';
import { detectSpin } from './rules/spins';
import type { Setup } from './setup';
import { Supply, type SupplyState } from './Supply';
import { EMPTY_TALLY, getStreaks, type Stats, tallyLock, tallySplit } from './Tally';
import { MICROS } from './time';

export interface FieldSnapshot {
  readonly board: readonly string[];
  readonly supply: SupplyState;
  readonly garbage: GarbageState;
  readonly tally: Stats;
}

const LINES_A_LEVEL = 10;

/** All of a game that lasts from piece to piece, and what a lock does to it. Undo takes back exactly this. */
export class Field implements Ground {
  readonly grid: Grid;
  readonly supply: Supply;
  readonly garbage: Garbage;
  tally: Stats = EMPTY_TALLY;

  constructor(
    readonly setup: Setup,
    private readonly mode: ModeRules,
    private readonly edition: Edition,
  ) {
    this.grid = new Grid(setup.board);
    this.grid.clearFullRows();
    this.supply = new Supply(mode.rules, setup, mode.isQueueFinite);
    this.garbage = new Garbage(this.grid, setup.seed);
    mode.prepare?.(this);
  }

  get level(): number {
    return this.setup.level + (this.mode.levelsUp ? Math.floor(this.tally.lines / LINES_A_LEVEL) : 0);
  }

  /** Playing time in milliseconds, which starts after the countdown. */
  elapsedAt(now: number): number {
    return Math.floor(now / MICROS) - this.setup.countdown;
  }

  count(figure: 'score' | 'keys' | 'judged' | 'faults' | 'wipes' | 'ticks', amount: number = 1): void {
    this.tally = { ...this.tally, [figure]: this.tally[figure] + amount };
  }

  /** Adds the piece to the stack, clears and scores; or, in a drill, refuses a wasteful placement. */
  lock({ piece, state }: FallingPiece, now: number): Locked | Extract<GameEvent, { type: 'retry' }> {
    const { grid, mode, setup } = this;
    const { rules } = mode;
    const spin = detectSpin(rules.spins, piece, state.lastTurn, grid);
    const verdict =
      rules.hasFinesse && spin === 'none' ? judge(rules, piece, state.presses, grid, this.edition) : 'exempt';
    const fault = typeof verdict === 'string' ? undefined : verdict;
    if (verdict !== 'exempt') this.count('judged');
    if (fault) this.count('faults');
    if (fault && setup.drill) {
      this.count('score', -state.dropPoints);
      return { type: 'retry', fault };
    }

    const cells = piece.getLocations();
    grid.place({ kind: piece.kind, cells });
    const rows = grid.clearFullRows();
    mode.refill?.(this);
    const type = { kind: piece.kind, lines: rows.length, spin, perfect: grid.stackHeight === 0 };
    const clear = describeClear(rules, getStreaks(this.tally), type);
    const points = pointsFor(rules, clear) * this.level;
    const attack = attackFor(rules, clear);
    const sent = mode.isRelentless ? attack : this.garbage.cancel(attack);
    const elapsed = this.elapsedAt(now);
    const locked: Locked = {
      type: 'locked',
      kind: piece.kind,
      cells,
      rows,
      clear,
      points,
      attack,
      sent,
      fault,
      elapsed,
    };
    this.tally = tallyLock(this.tally, locked);
    if (mode.hasSplits) this.tally = tallySplit(this.tally, elapsed);
    return locked;
  }

  snapshot(): FieldSnapshot {
    return {
      board: this.grid.snapshot(),
      supply: this.supply.state,
      garbage: this.garbage.state,
      tally: this.tally,
    };
  }

  restore({ board, supply, garbage, tally }: FieldSnapshot): void {
    this.grid.restore(board);
    this.supply.state = supply;
    this.garbage.state = garbage;
    // A snapshot may come from a release that counted less.
    this.tally = { ...EMPTY_TALLY, ...tally };
  }
}
