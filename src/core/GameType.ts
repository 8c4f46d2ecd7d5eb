import type { GenericSchema } from 'valibot';
import { type CommandOf, type EventOf, type LogEntry, type Model, playEntry } from './Model';
import type { Rank } from './Rank';

/** A validator that turns unknown input into a `T`. */
export type Schema<T> = GenericSchema<unknown, T>;

/** The figures of a finished game, as plain JSON. */
export type ResultData = Readonly<Record<string, unknown>>;

/** What a result means: the text that describes it, and the rank that it earns. */
export interface Assessment {
  /** The result in words, such as `12,400 points` or `Alice won`. */
  readonly outcome: string;
  /** The game's rank. Absent if the game cannot count as a best. */
  readonly rank?: Rank;
}

/** Everything that saving, records and replays need to know about a kind of game. */
export interface GameType<Setup = unknown, M extends Model = Model, R extends ResultData = ResultData> {
  readonly game: string;
  /**
   * The current version of the rules, which is raised when a rule is corrected. `create` receives the version that a
   * game was started with, and must follow that version.
   */
  readonly version: number;
  readonly schemas: {
    readonly setup: Schema<Setup>;
    readonly command: Schema<CommandOf<M>>;
    readonly result: Schema<R>;
  };
  /** Whether a finished game stays under Continue, because further games can follow from it. */
  readonly continuesAfterFinish?: boolean;
  /**
   * Returns whether a game that is not over already holds something that must count, and so needs a record too. Only
   * a game that `continuesAfterFinish` may have one.
   */
  hasInterimResult?(model: M): boolean;
  /**
   * Creates a model in its initial state. `logLength` is the number of entries that are about to be played, which
   * lets a model save memory in a very long game.
   */
  create(setup: Setup, rulesVersion: number, logLength?: number): M;
  getMode(setup: Setup): string;
  getTitle(setup: Setup): string;
  /** Returns the id of the saved room in which the game continues, if it was played in a room and can continue. */
  getRoomId?(setup: Setup): string | undefined;
  /** Returns whether the game's replay can only be watched, and not taken over. */
  isWatchOnly?(setup: Setup): boolean;
  /**
   * Returns whether an event must reach the disk before it is shown. A replay steps from one milestone to the next.
   */
  isMilestone(event: EventOf<M>): boolean;
  /** Returns whether nothing has happened in the game that a player would come back for. */
  isBlank(model: M, setup: Setup): boolean;
  /** Returns whether the game is so short that Continue keeps it only until another short game is left. */
  isShort?(model: M, setup: Setup): boolean;
  /** Returns a few words that say how far an unfinished game has come. */
  describeProgress(model: M, setup: Setup): string;
  /** The keys of a result that earlier releases did not store. Records works them out by playing the game again. */
  readonly addedFigures?: readonly string[];
  getResult(model: M, setup: Setup): R;
  assess(setup: Setup, result: R): Assessment;
}

/** A game's setup and log, which are enough to resume the game or to watch it. */
export interface Replay<Setup = unknown, M extends Model = Model> {
  readonly gameType: GameType<Setup, M>;
  readonly rulesVersion: number;
  readonly setup: Setup;
  readonly startedAt: string;
  /** Whether the game was played by the bot or taken over from a replay. A practice game is never a best. */
  readonly practice: boolean;
  readonly log: readonly LogEntry<CommandOf<M>>[];
  readonly finish?: Finish;
}

/** When a game ended, and its result. */
export interface Finish {
  readonly finishedAt: string;
  readonly result: ResultData;
}

/** Returns the type of a stored game, or undefined if this release does not know the game or mode. */
export type GameTypeLookup = (game: string, mode: string) => GameType | undefined;

/** Creates the replay of a new game, with an empty log and the current rules. */
export function createReplay<Setup, M extends Model>(
  gameType: GameType<Setup, M>,
  setup: Setup,
  date: Date,
): Replay<Setup, M> {
  return {
    gameType,
    rulesVersion: gameType.version,
    setup,
    startedAt: date.toISOString(),
    practice: false,
    log: [],
  };
}

/** Creates a replay's model as it was before the first command. */
export function createInitialModel<Setup, M extends Model>({
  gameType,
  setup,
  rulesVersion,
  log,
}: Replay<Setup, M>): M {
  return gameType.create(setup, rulesVersion, log.length);
}

/** Creates a replay's model, and plays the whole log on it. */
export function playToEnd<Setup, M extends Model>(replay: Replay<Setup, M>): M {
  const model = createInitialModel(replay);
  for (const entry of replay.log) playEntry(model, entry);
  return model;
}

/** Returns whether a game has a result to record, because it is over or has an interim result. */
export function hasResult<Setup, M extends Model>(gameType: GameType<Setup, M>, model: M): boolean {
  return model.isOver || gameType.hasInterimResult?.(model) === true;
}

/** Returns whether `replay` is a game of `gameType`, and narrows the types of its setup and model. */
export function hasGameType<Setup, M extends Model>(
  replay: Replay,
  gameType: GameType<Setup, M>,
): replay is Replay<Setup, M> {
  return replay.gameType === gameType;
}

/** Returns `replay` with its types narrowed to those of `gameType`. Throws if it is another kind of game. */
export function requireGameType<Setup, M extends Model>(
  replay: Replay,
  gameType: GameType<Setup, M>,
): Replay<Setup, M> {
  if (hasGameType(replay, gameType)) return replay;
  throw new Error(`Not a game of ${gameType.game}.`);
}

/** Returns a game's title, with a prefix if it is a practice game. */
export function getReplayTitle({ gameType, setup, practice }: Replay): string {
  return (practice ? 'Practice: ' : '') + gameType.getTitle(setup);
}
