// Reads, writes and verifies game files. A game file is JSON lines: a header, the log entries, and a result if the
// game is finished.

import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { InputError } from '../core/errors';
import {
  type Finish,
  type GameType,
  type GameTypeLookup,
  getReplayTitle,
  hasResult,
  playToEnd,
  type Replay,
  type ResultData,
  type Schema,
} from '../core/GameType';
import type { LogEntry } from '../core/Model';
import { integerSchema, parseJson, timestampSchema } from '../core/schemas';
import { quoteInput } from '../text/text';
import { decodeText, isShallow, MEGABYTE, readBytes } from './files';

export const GAME_FILE_FORMAT = 'lcr-tui game';
const FORMAT_VERSION = 3;
export const MAX_GAME_FILE_BYTES = 20 * MEGABYTE;
const RESULT_RESERVE_BYTES = 50_000;
const MAX_GAME_DAYS = 7;
const MAX_GAME_MS = MAX_GAME_DAYS * 24 * 60 * 60 * 1000;

const formatSchema = v.object({
  format: v.literal(GAME_FILE_FORMAT),
  version: integerSchema({ min: 1, max: Infinity }),
});
const headerSchema = v.object({
  game: v.string(),
  mode: v.string(),
  rulesVersion: integerSchema({ min: 1, max: Infinity }),
  title: v.string(),
  startedAt: timestampSchema,
  practice: v.boolean(),
  setup: v.unknown(),
});

export function formatHeaderLine(replay: Replay): string {
  const { gameType, rulesVersion, setup, startedAt, practice } = replay;
  const identity = {
    game: gameType.game,
    mode: gameType.getMode(setup),
    rulesVersion,
    title: getReplayTitle(replay),
  };
  return toJsonLines([
    { format: GAME_FILE_FORMAT, version: FORMAT_VERSION, ...identity, startedAt, practice, setup },
  ]);
}

export function toJsonLines(values: readonly unknown[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}

export function formatGameFile(replay: Replay): string {
  return (
    formatHeaderLine(replay) + toJsonLines(replay.log) + toJsonLines(replay.finish ? [replay.finish] : [])
  );
}

/**
 * Returns the text of a valid game file up to and including its last log entry, without a result or a half-written
 * line.
 */
export function trimToLastEntry(text: string): string {
  const lines = text.split(/(?<=\n)/);
  const trimmed = lines
    .slice(
      0,
      Math.max(
        0,
        lines.findLastIndex((line) => Array.isArray(parseJson(line))),
      ) + 1,
    )
    .join('');
  return trimmed.endsWith('\n') ? trimmed : `${trimmed}\n`;
}

/** Thrown when a game grows too large to be read back. Retrying the save will not help. */
export class GameTooLongError extends Error {}

/** Throws if a game of this size and duration could not be read back from its file. */
export function checkGameLength(bytes: number, time: number): void {
  if (bytes > MAX_GAME_FILE_BYTES - RESULT_RESERVE_BYTES || time > MAX_GAME_MS)
    throw new GameTooLongError('this game is as long as a file can hold');
}

export function readGameText(file: string, maxBytes: number = MAX_GAME_FILE_BYTES): string {
  return decodeGameFile(readBytes(file, maxBytes), file);
}

/** Decodes a game file, whose last line a kill may have cut off in the middle of a character. */
export function decodeGameFile(bytes: Buffer, file: string): string {
  return decodeText(bytes, file, { mayBeCut: true });
}

/** Reads a game file that ends with its result. Throws if the game is unfinished. */
export function readFinishedGame(
  file: string,
  findGameType: GameTypeLookup,
): Replay & { readonly finish: Finish } {
  const replay = parseGameFile(readGameText(file), file, findGameType);
  if (!replay.finish)
    throw new InputError(`${file} has no result at its end: it is cut off, or the game is unfinished.`);
  return { ...replay, finish: replay.finish };
}

export function parseGameHeader(line: string, file: string): v.InferOutput<typeof headerSchema> {
  const value = parseJson(line);
  if (!v.is(formatSchema, value))
    throw new InputError(`${file} is not an lcr-tui game, or its first line is damaged.`);
  if (value.version > FORMAT_VERSION) throw createVersionError(file, `format ${value.version}`);
  return validateLine(headerSchema, value, file, 1);
}

/**
 * Parses the text of a game file. A half-written last line is dropped. Any other fault throws an error that names the
 * file and the line.
 */
export function parseGameFile(text: string, file: string, findGameType: GameTypeLookup): Replay {
  const lines = splitCompleteLines(text);
  const {
    game,
    mode,
    rulesVersion,
    startedAt,
    practice,
    setup: rawSetup,
  } = parseGameHeader(lines.next().value ?? '', file);
  const gameType = findGameType(game, mode);
  if (!gameType) throw createVersionError(file, `the game ${quoteInput(`${game} ${mode}`)}`);
  if (rulesVersion > gameType.version) throw createVersionError(file, `rules version ${rulesVersion}`);
  const setup = validateLine(gameType.schemas.setup, rawSetup, file, 1);
  return { gameType, rulesVersion, setup, startedAt, practice, ...parseBody(lines, gameType, file) };
}

/**
 * Yields the lines one at a time, because an array of a million lines would double the memory that a long game takes.
 */
function* splitCompleteLines(text: string): Generator<string, undefined> {
  let start = 0;
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
    yield text.slice(start, end);
    start = end + 1;
  }
  const last = text.slice(start);
  if (start === 0 || parseJson(last) !== undefined) yield last;
}

function parseBody(
  lines: Iterable<string>,
  { schemas }: GameType,
  file: string,
): Pick<Replay, 'log' | 'finish'> {
  const entrySchema = v.strictTuple([integerSchema(), v.optional(schemas.command)]);
  const log: LogEntry[] = [];
  let finish: Finish | undefined;
  let lineNumber = 1;
  for (const line of lines) {
    lineNumber++;
    if (line.trim() === '') continue;
    if (finish) throw createDamageError(file, lineNumber, 'it comes after the result');
    const value = parseJson(line);
    if (!Array.isArray(value)) {
      finish = validateLine(
        v.object({ finishedAt: timestampSchema, result: schemas.result }),
        value,
        file,
        lineNumber,
      );
      if (!isShallow(finish.result))
        throw createDamageError(file, lineNumber, 'its result is nested too deeply');
      continue;
    }
    const [time, command] = validateLine(entrySchema, value, file, lineNumber);
    if (time > MAX_GAME_MS)
      throw createDamageError(file, lineNumber, `it claims more than ${MAX_GAME_DAYS} days of play`);
    if (time < (log.at(-1)?.[0] ?? 0)) throw createDamageError(file, lineNumber, 'time runs backwards');
    log.push(command === undefined ? [time] : [time, command]);
  }
  return { log, finish };
}

/**
 * Calls `play`, and adds the file's name to any `InputError`. A stored command may be well formed and still break the
 * rules.
 */
export function withFileName<T>(file: string, play: () => T): T {
  try {
    return play();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file} is damaged. ${error.message}`) : error;
  }
}

function validateLine<T>(schema: Schema<T>, value: unknown, file: string, line: number): T {
  if (value === undefined) throw createDamageError(file, line, 'it cannot be read');
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const path = Array.isArray(value) ? null : v.getDotPath(parsed.issues[0]);
  throw createDamageError(file, line, path ? `${quoteInput(path)} is wrong` : 'it is not what belongs there');
}

function createDamageError(file: string, line: number, reason: string): InputError {
  return new InputError(`${file} is damaged at line ${line}: ${reason}.`);
}

function createVersionError(file: string, feature: string): InputError {
  return new InputError(`${file} needs a newer lcr-tui: it uses ${feature}. Update to open it.`);
}

/**
 * Plays a finished game through, and returns its result, with an objection if that differs from the recorded result.
 * Only the recorded figures are compared, so a later release may add figures to a result.
 */
export function verifyGame(
  file: string,
  replay: Replay & { readonly finish: Finish },
): { result: ResultData; objection?: string } {
  const { gameType, setup, finish } = replay;
  const model = withFileName(file, () => playToEnd(replay));
  const result = gameType.getResult(model, setup);
  const differingKey = Object.keys(finish.result).find(
    (key) => !isDeepStrictEqual(finish.result[key], result[key]),
  );
  if (differingKey === undefined)
    return { result, objection: hasResult(gameType, model) ? undefined : 'the game does not end' };
  const [recorded, actual] = [finish.result[differingKey], result[differingKey]].map((value) =>
    JSON.stringify(value ?? null).slice(0, 60),
  );
  return {
    result,
    objection: `${quoteInput(differingKey)} is recorded as ${recorded}, but comes to ${actual}`,
  };
}

export function formatVerificationError(file: string, objection: string): string {
  return `${file} does not play to its recorded result: ${objection}.`;
}
