// The interface that every trainer implements. Its inputs and outputs are plain data, so that they can be sent to and
// from a worker.

import type { Action } from '../engine/commands';
import type { LockEvent } from '../engine/events';
import type { PieceType } from '../engine/geometry';
import type { Placement } from '../movegen/placement';
import { TargetPlacement } from '../ui/BoardPicture';
import type { TrainingScore } from './progress';

/** One placement of an answer, on the board that the earlier steps have left. */
export interface AnswerStep extends Placement {
  /** The keys that place the piece, not counting hold. If omitted, the shortest keys are computed. */
  readonly keys?: readonly Action[];
}

/** A board with its pieces. */
export interface ExercisePosition {
  /** The id of the rule set. Without it, the default rule set applies. */
  readonly rules?: string;
  /** The stack, top row first, in the format of `Grid.snapshot`. */
  readonly board: readonly string[];
  /** All the remaining pieces, starting with the piece in play. */
  readonly queue: readonly PieceType[];
  readonly held: PieceType | null;
}

/** A position to solve, with its instructions and one solution. */
export interface Exercise extends ExercisePosition {
  /** The category of the exercise. Progress is stored under this name, and Records shows it. */
  readonly kind: string;
  /** The title over the board, at most 18 columns wide. */
  readonly title: string;
  /** A short sentence that tells the player what to do. */
  readonly task: string;
  /** One solution. Hold is used whenever a step's piece is not the piece in play. */
  readonly answer: readonly AnswerStep[];
  /** The whole answer as one picture in its pieces' letters, which is shown after a miss. */
  readonly answerPicture?: { readonly title: string; readonly rows: readonly string[] };
  /** A figure about the exercise, which is shown under the score. */
  readonly figure?: readonly [label: string, value: string];
}

/** The position that the player has reached in an exercise, and the locks that led to it. */
export interface Attempt extends ExercisePosition {
  readonly locks: readonly LockEvent[];
}

/** How an attempt ended. */
export interface AttemptResult {
  readonly isSolved: boolean;
  /** A short sentence that explains the result. */
  readonly text: string;
  /** Actions to show after the text, formatted with the player's key bindings. */
  readonly keys?: readonly Action[];
}

/** Everything that a trainer needs to generate an exercise. */
export interface ExerciseRequest<E extends Exercise = Exercise, Data = unknown> {
  readonly seed: number;
  /** The id of the rule set that the player has chosen. The exercise must name it, or the rule set that it needs. */
  readonly rules?: string;
  /** The chosen topic, or undefined for a mix of topics. */
  readonly topic?: string;
  /** The score for each kind of exercise that has been tried. With `--seed`, only the current session counts. */
  readonly scores: readonly TrainingScore[];
  readonly previous?: E;
  /** The value returned by the trainer's `loadData`. */
  readonly data?: Data;
}

/** The data folder and the current date, for a trainer that has its own file. */
export interface TrainerContext {
  readonly folder: string;
  readonly date: Date;
}

/** Manages the topics that players add from fumens. Any method may throw an `InputError`. */
export interface CustomTopics<Data = unknown, Parsed = unknown> {
  /** Help text that says what the fumen should show. */
  readonly help: string;
  getNames(data: Data): readonly string[];
  /** Reads and checks `source`, which is anything that `--board` accepts. The form runs this in a worker. */
  parse(source: string): Parsed;
  /** Returns paragraphs on what was changed or left out, or none if the whole source is used unchanged. */
  getReport(parsed: Parsed): readonly string[];
  /** Stores a topic, and returns the name under which it was stored. */
  add(trainerContext: TrainerContext, name: string, parsed: Parsed): string;
  remove(trainerContext: TrainerContext, name: string): void;
}

/** One kind of practice: it generates exercises and judges attempts. `Data` is what it stores in its own file. */
export interface Trainer<E extends Exercise = Exercise, Data = unknown> {
  readonly help: string;
  /** Returns the topics that the player may choose instead of a mix. */
  getTopics(data?: Data): readonly string[];
  /** Generates an exercise. The same request must always produce the same exercise. */
  generate(request: ExerciseRequest<E, Data>): E;
  /** Whether `generate` runs in a worker, one exercise ahead. Its scores then do not yet include `previous`. */
  readonly generatesInWorker?: boolean;
  /**
   * Judges the attempt immediately after each lock. Returns undefined to let play continue. Running out of pieces is
   * a failure.
   */
  judge(exercise: E, attempt: Attempt): AttemptResult | undefined;
  /**
   * Runs in a worker whenever `judge` returns undefined. Play continues meanwhile, and only the answer for the latest
   * lock is used.
   */
  judgeInWorker?(exercise: E, attempt: Attempt): AttemptResult | undefined;
  /** Returns the placements to mark on the board. It is called at the start and after each lock. */
  getOutline?(exercise: E, attempt: Attempt): readonly TargetPlacement[];
  /** Whether the player may turn the outline off. */
  readonly isOutlineOptional?: boolean;
  /** Whether the next exercise starts by itself after a success, and the same exercise after a miss. */
  readonly autoAdvances?: boolean;
  /**
   * Loads the trainer's data before each exercise. If it throws an `InputError`, the error is shown and the request
   * has no `data`.
   */
  loadData?(trainerContext: TrainerContext): Data;
  readonly customTopics?: CustomTopics<Data>;
  /** Stores the result of the first attempt at an exercise. If it throws an `InputError`, the error is shown. */
  saveResult?(trainerContext: TrainerContext, exercise: E, isSolved: boolean): void;
}
