import { sum } from '../../../../core/numbers';
import { cancelAttack, getAttackPackets } from '../../engine/rules/attack';
import type { RuleSet } from '../../engine/rules/RuleSet';
import { type Clear, describeClear, NO_STREAKS, type Streaks } from '../../engine/rules/scoring';
import type { Placement } from '../../movegen/placement';
import type { TetrioOptions } from '../options';
import type { TetrioTotals } from '../TetrioMatch';
import { Difficulty } from './Difficulty';
import { GarbageExchange } from './GarbageExchange';
import { SizedStack } from './SizedStack';
import { TetrioRandom } from './TetrioRandom';
import { TimedGarbage } from './TimedGarbage';

/** What one lock cleared and sent. */
export interface SimulatedLock {
  readonly clear: Clear;
  /** The rows of garbage that the lock made, before cancelling. */
  readonly attack: number;
  readonly sent: number;
}

const NO_TOTALS: TetrioTotals = {
  pieces: 0,
  lines: 0,
  attack: 0,
  sent: 0,
  garbageCleared: 0,
  holds: 0,
  longestCombo: 0,
  longestChain: 0,
};

/** The parts of a simulated game that last from piece to piece: the stack, the garbage, the streaks and the totals. */
export class SimulatedBoard {
  readonly stack: SizedStack;
  readonly garbage: GarbageExchange;
  readonly timedGarbage: TimedGarbage;
  readonly difficulty: Difficulty;
  streaks: Streaks = NO_STREAKS;
  totals: TetrioTotals = NO_TOTALS;
  /** The generator for everything but the pieces. It starts from the same seed as theirs. */
  private readonly random: TetrioRandom;
  /** The last frame whose arrivals have been counted. */
  private arrivalFrame: number = 0;
  /** The first frame at which the next row of continuous garbage may rise. */
  private nextRiseAt: number = 0;

  constructor(
    private readonly rules: RuleSet,
    private readonly options: TetrioOptions,
    dealerRandom: TetrioRandom | undefined,
  ) {
    this.stack = new SizedStack(options.boardwidth, options.boardheight + options.boardbuffer);
    this.random = new TetrioRandom(options.seed);
    this.garbage = new GarbageExchange(rules.garbage, options, this.random);
    this.timedGarbage = new TimedGarbage(options, this.stack, dealerRandom ?? this.random);
    this.difficulty = new Difficulty(options);
  }

  /** The lines, or the rows of garbage, that are still to clear. It is null if the game has no such goal. */
  get remaining(): number | null {
    const { objective_type: goal, objective_count: count } = this.options;
    if (goal !== 'lines' && goal !== 'garbage') return null;
    return Math.max(0, count - (goal === 'lines' ? this.totals.lines : this.totals.garbageCleared));
  }

  countHold(): void {
    this.totals = { ...this.totals, holds: this.totals.holds + 1 };
  }

  /** Adds a piece to the stack, clears the full rows, and cancels or sends the attack. */
  lock({ kind, cells, spin }: Placement, frame: number): SimulatedLock {
    const { lines, garbageLines } = this.stack.place(kind, cells);
    const type = { kind, lines, spin, perfect: this.stack.isEmpty, garbageLines: garbageLines || undefined };
    const clear = describeClear(this.rules, this.streaks, type);
    const packets = this.options.hasgarbage ? this.getPackets(clear) : [];
    const lock = { clear, attack: sum(packets), sent: this.cancelAndSend(packets) };
    this.streaks = { combo: clear.combo, backToBackChain: clear.backToBackChain };
    this.totals = addLock(this.totals, lock);
    this.difficulty.onClear(lines);
    if (this.isGarbageBlocked) this.delayRise(frame + this.options.garbagearebump);
    return lock;
  }

  /** Lets in the garbage that has arrived, unless the last lock blocks it. */
  admitGarbage(): void {
    if (this.isGarbageBlocked) return;
    const { garbage, options, arrivalFrame } = this;
    garbage.admit(arrivalFrame, this.difficulty.garbageCap);
    if (options.garbageentry === 'continuous') this.delayRise(arrivalFrame + options.garbageare);
    else for (const hole of garbage.takeEntering(Infinity)) this.stack.raise(hole);
  }

  /** Starts a frame. Garbage that arrives in it is too late for a piece that locked as the last frame ended. */
  onFrame(frame: number): void {
    this.arrivalFrame = frame;
    this.difficulty.onFrame(frame);
  }

  /** Raises the row of continuous garbage that is due at a frame. Returns whether there was one. */
  raiseContinuousRow(frame: number): boolean {
    if (frame < this.nextRiseAt || this.garbage.waitingRows === 0) return false;
    const hole = this.garbage.takeEntering(1).at(0);
    if (hole === undefined) return false;
    this.stack.raise(hole);
    this.delayRise(frame + this.options.garbageare);
    return true;
  }

  private get isGarbageBlocked(): boolean {
    return this.options.garbageblocking === 'combo blocking' && this.streaks.combo >= 0;
  }

  private delayRise(untilFrame: number): void {
    this.nextRiseAt = Math.max(this.nextRiseAt, untilFrame);
  }

  private getPackets(clear: Clear): number[] {
    const roundByChance = (rows: number): number =>
      Math.floor(rows) + Number(rows % 1 > 0 && this.random.next() < rows % 1);
    const round = this.options.roundmode === 'rng' ? roundByChance : Math.floor;
    return getAttackPackets(this.rules, clear, this.difficulty.attackMultiplier, round);
  }

  /** Spends each packet of an attack on the waiting garbage, sends the rest, and returns the rows that were sent. */
  private cancelAndSend(packets: readonly number[]): number {
    const { garbage, totals } = this;
    let sentNow = 0;
    for (const rows of packets) {
      const { cancelled, sent } = cancelAttack(this.rules, rows, {
        waitingRows: this.options.garbageblocking === 'none' ? 0 : garbage.waitingRows,
        pieces: totals.pieces,
        sentRows: totals.sent + sentNow,
      });
      garbage.cancel(cancelled);
      if (sent > 0) garbage.send(sent);
      sentNow += sent;
    }
    return sentNow;
  }
}

function addLock(totals: TetrioTotals, { clear, attack, sent }: SimulatedLock): TetrioTotals {
  return {
    pieces: totals.pieces + 1,
    lines: totals.lines + clear.lines,
    attack: totals.attack + attack,
    sent: totals.sent + sent,
    garbageCleared: totals.garbageCleared + (clear.garbageLines ?? 0),
    holds: totals.holds,
    longestCombo: Math.max(totals.longestCombo, clear.combo + 1),
    longestChain: Math.max(totals.longestChain, clear.backToBackChain),
  };
}
