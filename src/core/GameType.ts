import type { GenericSchema } from 'valibot';
import { type CommandOf, type Entry, type EventOf, type Model, playEntry } from './contract';
import type { Rank } from './Rank';

export type Schema<T> = GenericSchema<unknown, T>;

/** A finished game's figures, as plain JSON. */
export type Result = Readonly<Record<string, unknown>>;

export interface Assessment {
  /** Such as `12,400 points` or `Alice won`. */
  readonly outcome: string;
  /** Absent when the game cannot count as a best. */
  readonly rank?: Rank;
}

/** All that saving, records and replay need to know of a kind of game. */
export interface GameType<Setup = unknown, M extends Model = Model, R extends Result = Result> {
  readonly game: string;
  /** Raised when a rule is corrected. `create` is told the version by which a game was begun, and must play by it. */
  readonly version: number;
  readonly schemas: {
    readonly setup: Schema<Setup>;
    readonly command: Schema<CommandOf<M>>;
    readonly result: Schema<R>;
  };
  /** Whether a finished game stays under Continue, because more can follow from it. */
  readonly outlivesFinish?: boolean;
  /** `logLength` is how many entries are about to be played, so that a model can save memory in a very long game. */
  create(setup: Setup, rulesVersion: number, logLength?: number): M;
  modeOf(setup: Setup): string;
  titleOf(setup: Setup): string;
  /** Names the room that the game goes on in, if it was played in one and can go on. */
  ticketOf?(setup: Setup): string | undefined;
  /** Whether a replay of it can only be watched, and not played on from. */
  isWatchOnly?(setup: Setup): boolean;
  /** The events that must reach the disk before they are shown. A replay steps from one to the next. */
  isMilestone(event: EventOf<M>): boolean;
  /** Whether nothing has happened in it that anyone would come back for. */
  isBlank(model: M, setup: Setup): boolean;
  /** Whether so little has happened in it that Continue keeps it only until another such game is left. */
  isShort?(model: M, setup: Setup): boolean;
  /** How far an unfinished game has come, in a few words. */
  progressOf(model: M, setup: Setup): string;
  resultOf(model: M, setup: Setup): R;
  assess(setup: Setup, result: R): Assessment;
}

/** A game, whole: enough to resume it or to watch it. */
export interface Replay<Setup = unknown, M extends Model = Model> {
  readonly gameType: GameType<Setup, M>;
  readonly rulesVersion: number;
  readonly setup: Setup;
  readonly startedAt: string;
  /** Played by the bot or taken over from a replay, and so never a best. */
  readonly practice: boolean;
  readonly log: readonly Entry<CommandOf<M>>[];
  readonly finish?: Finish;
}

export interface Finish {
  readonly finishedAt: string;
  readonly result: Result;
}

/** Finds the rules for a stored game, if this release has them. */
export type Library = (game: string, mode: string) => GameType | undefined;

export function newReplay<Setup, M extends Model>(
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

/** The game before its first command. */
export function openingOf<Setup, M extends Model>({
  gameType,
  setup,
  rulesVersion,
  log,
}: Replay<Setup, M>): M {
  return gameType.create(setup, rulesVersion, log.length);
}

export function playThrough<Setup, M extends Model>(replay: Replay<Setup, M>): M {
  const model = openingOf(replay);
  for (const entry of replay.log) playEntry(model, entry);
  return model;
}

/** Whether `replay` was played by `gameType`, which settles the types of its parts. */
export function follows<Setup, M extends Model>(
  replay: Replay,
  gameType: GameType<Setup, M>,
): replay is Replay<Setup, M> {
  return replay.gameType === gameType;
}

export function playedBy<Setup, M extends Model>(
  replay: Replay,
  gameType: GameType<Setup, M>,
): Replay<Setup, M> {
  if (follows(replay, gameType)) return replay;
  throw new Error(`Not a game of ${gameType.game}.`);
}

export function titleOf({ gameType, setup, practice }: Replay): string {
  return (practice ? 'Practice: ' : '') + gameType.titleOf(setup);
}
