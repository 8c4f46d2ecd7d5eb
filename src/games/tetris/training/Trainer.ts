// All that a trainer is given and gives is plain data, so that any of it can cross to a worker.

import type { Action } from '../engine/commands';
import type { LockEvent } from '../engine/events';
import type { PieceType } from '../engine/geometry';
import type { Placement } from '../movegen/placement';
import { TargetPlacement } from '../ui/BoardPicture';
import type { Score } from './progress';

/** One piece of an answer, on the board as the pieces before it have left it. */
export interface Step extends Placement {
  /** Without any hold. If they are left out, the fewest are found. */
  readonly keys?: readonly Action[];
}

export interface Position {
  /** Top row first, as `Grid` draws it. */
  readonly board: readonly string[];
  /** Every piece that there is, from the one in play. */
  readonly queue: readonly PieceType[];
  readonly held: PieceType | null;
}

export interface Exercise extends Position {
  /** Its progress is stored under this name, and Records shows it. */
  readonly kind: string;
  /** Over the board, in 18 columns at most. */
  readonly title: string;
  /** What to do, in a short sentence. */
  readonly task: string;
  /** Hold is used wherever a step's piece is not the one in play. */
  readonly answer: readonly Step[];
}

/** How far the player has come. */
export interface Attempt extends Position {
  readonly locks: readonly LockEvent[];
}

export interface Verdict {
  readonly isSolved: boolean;
  /** Why, in a short sentence. */
  readonly text: string;
  /** Keys to show after the text, in the player's own bindings. */
  readonly keys?: readonly Action[];
}

export interface Order<E extends Exercise = Exercise, Own = unknown> {
  readonly seed: number;
  /** None means a mix. */
  readonly topic?: string;
  /** Each kind that has been tried. With `--seed`, only since the trainer was opened. */
  readonly scores: readonly Score[];
  readonly previous?: E;
  readonly own?: Own;
}

/** Where and when a trainer is open, for one that has a file of its own. */
export interface Desk {
  readonly folder: string;
  readonly date: Date;
}

/** The topics that players make for themselves, each from a fumen. All of it may throw an `InputError`. */
export interface Collection<Own = unknown, Study = unknown> {
  /** What the fumen should show. */
  readonly help: string;
  namesIn(own: Own): readonly string[];
  /** In a worker. `source` is whatever `--board` takes. */
  study(source: string): Study;
  /** Paragraphs on what was left out of the source. There are none if all of it is used. */
  report(study: Study): readonly string[];
  /** Gives the name as it was stored. */
  add(desk: Desk, name: string, study: Study): string;
  remove(desk: Desk, name: string): void;
}

/** One way to practise. `Own` is what it keeps in a file of its own. */
export interface Trainer<E extends Exercise = Exercise, Own = unknown> {
  readonly help: string;
  /** What the player may choose in place of a mix. */
  topics(own?: Own): readonly string[];
  /** The same order must always give the same exercise. */
  deal(order: Order<E, Own>): E;
  /** `deal` runs in a worker, one exercise ahead: its order does not yet know how `previous` went. */
  readonly dealsSlowly?: boolean;
  /** After each lock, at once. Without a verdict play goes on, and to run out of pieces is to fail. */
  judge(exercise: E, attempt: Attempt): Verdict | undefined;
  /** In a worker, whenever `judge` gives no verdict. Play goes on meanwhile, and only the latest lock's answer counts. */
  judgeSlowly?(exercise: E, attempt: Attempt): Verdict | undefined;
  /** The places to mark on the board: at the start, and after each lock. */
  outline?(exercise: E, attempt: Attempt): readonly TargetPlacement[];
  /** The player may turn the outline off. */
  readonly isOutlineOptional?: boolean;
  /** A solved exercise gives way to the next without a key, and a failed one starts again. */
  readonly isBrisk?: boolean;
  /** Before each deal. If it throws an `InputError`, that is shown, and the order has no `own`. */
  recall?(desk: Desk): Own;
  readonly collection?: Collection<Own>;
  /** Hears the one result of each exercise that counts. An `InputError` is shown. */
  remember?(desk: Desk, exercise: E, isSolved: boolean): void;
}
