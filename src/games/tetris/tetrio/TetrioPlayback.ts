import { clamp } from '../../../core/numbers';
import type { Location, PieceType } from '../engine/geometry';
import type { RuleSet } from '../engine/rules/RuleSet';
import type { Streaks } from '../engine/rules/scoring';
import { createTetrioRuleSet } from './ruleSet';
import { FrameSimulator } from './simulator/FrameSimulator';
import type { TetrioPlacement } from './simulator/SimulatedLifecycle';
import type { TetrioGame, TetrioTotals } from './TetrioMatch';

/** What the player saw as a frame began. */
export interface TetrioPicture extends Streaks {
  readonly frame: number;
  /** The stack, top row first, in the format of a `Grid` snapshot. */
  readonly board: readonly string[];
  readonly piece?: {
    readonly kind: PieceType;
    readonly cells: readonly Location[];
    readonly dropDistance: number;
  };
  readonly held: PieceType | null;
  readonly canHold: boolean;
  readonly next: readonly PieceType[];
  /** The rows of garbage that are waiting to rise. */
  readonly incoming: number;
  readonly attackMultiplier: number;
  readonly totals: TetrioTotals;
  /** How the game has ended, if the board itself ended it. A winner's game and a timed game just stop. */
  readonly ending?: 'finished' | 'lost';
}

/** Plays a game to any frame. Seeking backwards plays it again from the start, which takes a few milliseconds. */
export class TetrioPlayback {
  readonly rules: RuleSet;
  /** The frame whose picture shows the end of the game. */
  readonly lastFrame: number;
  private simulator: FrameSimulator;
  private nextInput: number = 0;

  constructor(private readonly game: TetrioGame) {
    this.rules = createTetrioRuleSet(game.options);
    // A game whose options are not supported stays at its start, because any later board would be a guess.
    this.lastFrame = game.unsupported.length > 0 ? 0 : game.frames + 1;
    this.simulator = this.createSimulator();
  }

  /** The placements up to the frame that was last sought. */
  get placements(): readonly TetrioPlacement[] {
    return this.simulator.lifecycle.placements;
  }

  /** Plays to the start of a frame, and returns its picture. A frame past the end gives the final picture. */
  seek(frame: number): TetrioPicture {
    const target = clamp(Math.floor(frame), 0, this.lastFrame);
    if (target < this.simulator.frame) [this.simulator, this.nextInput] = [this.createSimulator(), 0];
    while (this.simulator.frame < target) this.playFrame();
    return this.getPicture();
  }

  private createSimulator(): FrameSimulator {
    return new FrameSimulator(this.rules, this.game.options, this.game.handling);
  }

  private playFrame(): void {
    const { simulator } = this;
    const { inputs } = this.game;
    while (this.nextInput < inputs.length && inputs[this.nextInput].frame <= simulator.frame)
      simulator.apply(inputs[this.nextInput++]);
    simulator.endFrame();
  }

  private getPicture(): TetrioPicture {
    const { board, piece, held, canHold, next, ending } = this.simulator.lifecycle;
    return {
      frame: this.simulator.frame,
      board: board.stack.snapshot(),
      piece: piece && { kind: piece.kind, cells: piece.getLocations(), dropDistance: piece.dropDistance },
      held,
      canHold,
      next,
      incoming: board.garbage.waitingRows,
      attackMultiplier: board.difficulty.attackMultiplier,
      ...board.streaks,
      totals: board.totals,
      ending,
    };
  }
}
