import { sum } from '../../../core/numbers';
import type { GameEvent, LockEvent } from './events';
import type { FallingPiece } from './FallingPiece';
import { judgeFinesse } from './finesse';
import type { GameSetup } from './GameSetup';
import { GarbageQueue, type GarbageState } from './GarbageQueue';
import { Grid } from './Grid';
import type { ModeContext, ModeRules } from './ModeRules';
import { PieceQueue, type PieceQueueState } from './PieceQueue';
import { cancelAttack, getAttackMultiplier, getAttackPackets } from './rules/attack';
import { describeClear, getPoints } from './rules/scoring';
import { detectSpin } from './rules/spins';
import type { RulesVersion } from './RulesVersion';
import { addLockToStats, addSplitToStats, EMPTY_STATS, getStreaks, type Stats } from './Stats';
import { MICROS_PER_MS } from './time';

export interface BoardSnapshot {
  readonly board: readonly string[];
  readonly supply: PieceQueueState;
  readonly garbage: GarbageState;
  readonly tally: Stats;
}

const LINES_PER_LEVEL = 10;

/**
 * The parts of a game that last from piece to piece: the grid, the queue, the garbage and the statistics. Undo
 * restores exactly this state.
 */
export class BoardState implements ModeContext {
  readonly grid: Grid;
  readonly supply: PieceQueue;
  readonly garbage: GarbageQueue;
  tally: Stats = EMPTY_STATS;

  constructor(
    readonly setup: GameSetup,
    private readonly mode: ModeRules,
    private readonly version: RulesVersion,
  ) {
    this.grid = new Grid(setup.board);
    this.grid.clearFullRows();
    this.supply = new PieceQueue(mode.rules, setup, mode.isQueueFinite);
    this.garbage = new GarbageQueue(this.grid, setup.seed);
    mode.prepare?.(this);
  }

  get level(): number {
    return this.setup.level + (this.mode.levelsUp ? Math.floor(this.tally.lines / LINES_PER_LEVEL) : 0);
  }

  /** Returns the playing time in milliseconds, which starts after the countdown. */
  getElapsedAt(now: number): number {
    return Math.floor(now / MICROS_PER_MS) - this.setup.countdown;
  }

  /** Returns the multiplier of every attack, which rises only in a mode with margin time. */
  getAttackMultiplierAt(now: number): number {
    return this.mode.hasMarginTime ? getAttackMultiplier(this.mode.rules, this.getElapsedAt(now)) : 1;
  }

  increment(stat: 'score' | 'keys' | 'judged' | 'faults' | 'wipes' | 'ticks', amount: number = 1): void {
    this.tally = { ...this.tally, [stat]: this.tally[stat] + amount };
  }

  /**
   * Adds the piece to the stack, clears full rows and scores them. In a finesse drill, it refuses a placement that
   * wasted keys.
   */
  lock({ piece, state }: FallingPiece, now: number): LockEvent | Extract<GameEvent, { type: 'retry' }> {
    const { grid, mode, setup } = this;
    const { rules } = mode;
    const spin = detectSpin(rules.spins, piece, state.lastTurn, grid);
    const finesse =
      rules.hasFinesse && spin === 'none'
        ? judgeFinesse(rules, piece, state.presses, grid, this.version)
        : 'exempt';
    const fault = typeof finesse === 'string' ? undefined : finesse;
    if (finesse !== 'exempt') this.increment('judged');
    if (fault) this.increment('faults');
    if (fault && setup.drill) {
      this.increment('score', -state.dropPoints);
      return { type: 'retry', fault };
    }

    const cells = piece.getLocations();
    grid.place({ kind: piece.kind, cells });
    const garbageBefore = grid.garbageRows;
    const rows = grid.clearFullRows();
    const garbageLines = garbageBefore - grid.garbageRows || undefined;
    mode.refill?.(this);
    const type = {
      kind: piece.kind,
      lines: rows.length,
      spin,
      perfect: grid.stackHeight === 0,
      garbageLines,
    };
    const clear = describeClear(rules, getStreaks(this.tally), type);
    const points = getPoints(rules, clear) * this.level;
    const attacks = getAttackPackets(rules, clear, this.getAttackMultiplierAt(now));
    const packets = mode.isRelentless ? attacks : this.cancelGarbage(attacks);
    const elapsed = this.getElapsedAt(now);
    const locked: LockEvent = {
      type: 'locked',
      kind: piece.kind,
      cells,
      rows,
      clear,
      points,
      attack: sum(attacks),
      sent: sum(packets),
      packets,
      fault,
      elapsed,
    };
    this.tally = addLockToStats(this.tally, locked);
    if (mode.hasSplits) this.tally = addSplitToStats(this.tally, elapsed);
    return locked;
  }

  snapshot(): BoardSnapshot {
    return {
      board: this.grid.snapshot(),
      supply: this.supply.state,
      garbage: this.garbage.state,
      tally: this.tally,
    };
  }

  restore({ board, supply, garbage, tally }: BoardSnapshot): void {
    this.grid.restore(board);
    this.supply.state = supply;
    this.garbage.state = garbage;
    // A snapshot from an earlier release may lack some statistics.
    this.tally = { ...EMPTY_STATS, ...tally };
  }

  /** Spends each packet of an attack on the waiting garbage, and returns the packets that are left to send. */
  private cancelGarbage(attacks: readonly number[]): number[] {
    const { garbage, tally } = this;
    const packets: number[] = [];
    for (const rows of attacks) {
      const context = {
        waitingRows: garbage.incoming,
        pieces: tally.pieces,
        sentRows: tally.sent + sum(packets),
      };
      const { cancelled, sent } = cancelAttack(this.mode.rules, rows, context);
      garbage.cancel(cancelled);
      if (sent > 0) packets.push(sent);
    }
    return packets;
  }
}
