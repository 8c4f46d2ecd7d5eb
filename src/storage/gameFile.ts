import * as v from 'valibot';
import { InputError } from '../core/errors';
import {
  type Finish,
  type GameType,
  type GameTypeLookup,
  getReplayTitle,
  type Replay,
  type Schema,
} from '../core/GameType';
import type { LogEntry } from '../core/Model';
import { integerSchema, parseJson, timestampSchema } from '../core/schemas';
import { quoteInput } from '../text/text';
import { decodeText, isShallow, MEGABYTE, readBytes } from './files';

export const FORMAT = 'lcr-tui game';
const VERSION = 3;
export const LARGEST_GAME = 20 * MEGABYTE;
const ROOM_FOR_RESULT = 50_000;
const LONGEST_DAYS = 7;
const LONGEST_GAME = LONGEST_DAYS * 24 * 60 * 60 * 1000;

const stampSchema = v.object({
  format: v.literal(FORMAT),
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

export function headerLine(replay: Replay): string {
  const { gameType, rulesVersion, setup, startedAt, practice } = replay;
  const about = {
    game: gameType.game,
    mode: gameType.getMode(setup),
    rulesVersion,
    title: getReplayTitle(replay),
  };
  return toLines([{ format: FORMAT, version: VERSION, ...about, startedAt, practice, setup }]);
}

export function toLines(values: readonly unknown[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}

export function gameText(replay: Replay): string {
  return headerLine(replay) + toLines(replay.log) + toLines(replay.finish ? [replay.finish] : []);
}

/** The lines of a file that has parsed, up to its last entry: without a torn line, or a result. */
export function upToLastEntry(text: string): string {
  const lines = text.split(/(?<=\n)/);
  const kept = lines
    .slice(
      0,
      Math.max(
        0,
        lines.findLastIndex((line) => Array.isArray(parseJson(line))),
      ) + 1,
    )
    .join('');
  return kept.endsWith('\n') ? kept : `${kept}\n`;
}

/** No disk can cure this. */
export class TooLongError extends Error {}

/** Throws before a game grows into a file that could not be read back. */
export function checkRoom(bytes: number, time: number): void {
  if (bytes > LARGEST_GAME - ROOM_FOR_RESULT || time > LONGEST_GAME)
    throw new TooLongError('this game is as long as a file can hold');
}

export function readGameText(file: string, mostBytes: number = LARGEST_GAME): string {
  return decodeGame(readBytes(file, mostBytes), file);
}

/** Decodes a game's file, whose last line a kill may have torn in the middle of a character. */
export function decodeGame(bytes: Buffer, file: string): string {
  return decodeText(bytes, file, { mayBeCut: true });
}

/** A finished game: one that ends with its result. */
export function readFinished(file: string, library: GameTypeLookup): Replay & { readonly finish: Finish } {
  const replay = parseGame(readGameText(file), file, library);
  if (!replay.finish)
    throw new InputError(`${file} has no result at its end: it is cut off, or the game is unfinished.`);
  return { ...replay, finish: replay.finish };
}

export function parseHeader(line: string, file: string): v.InferOutput<typeof headerSchema> {
  const value = parseJson(line);
  if (!v.is(stampSchema, value))
    throw new InputError(`${file} is not an lcr-tui game, or its first line is damaged.`);
  if (value.version > VERSION) throw newer(file, `format ${value.version}`);
  return check(headerSchema, value, file, 1);
}

/** A last line that a kill has torn is dropped. Any other fault throws an error that names the file and the line. */
export function parseGame(text: string, file: string, library: GameTypeLookup): Replay {
  const lines = wholeLines(text);
  const {
    game,
    mode,
    rulesVersion,
    startedAt,
    practice,
    setup: rawSetup,
  } = parseHeader(lines.next().value ?? '', file);
  const gameType = library(game, mode);
  if (!gameType) throw newer(file, `the game ${quoteInput(`${game} ${mode}`)}`);
  if (rulesVersion > gameType.version) throw newer(file, `rules version ${rulesVersion}`);
  const setup = check(gameType.schemas.setup, rawSetup, file, 1);
  return { gameType, rulesVersion, setup, startedAt, practice, ...parseBody(lines, gameType, file) };
}

/** Yields the lines one at a time, as a list of a million would double the memory that a long game takes. */
function* wholeLines(text: string): Generator<string, undefined> {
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
  let number = 1;
  for (const line of lines) {
    number++;
    if (line.trim() === '') continue;
    if (finish) throw damaged(file, number, 'it comes after the result');
    const value = parseJson(line);
    if (!Array.isArray(value)) {
      finish = check(v.object({ finishedAt: timestampSchema, result: schemas.result }), value, file, number);
      if (!isShallow(finish.result)) throw damaged(file, number, 'its result is nested too deeply');
      continue;
    }
    const [time, command] = check(entrySchema, value, file, number);
    if (time > LONGEST_GAME) throw damaged(file, number, `it claims more than ${LONGEST_DAYS} days of play`);
    if (time < (log.at(-1)?.[0] ?? 0)) throw damaged(file, number, 'time runs backwards');
    log.push(command === undefined ? [time] : [time, command]);
  }
  return { log, finish };
}

/** Runs a stored game, whose commands may be well formed and yet against the rules. */
export function blaming<T>(file: string, play: () => T): T {
  try {
    return play();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file} is damaged. ${error.message}`) : error;
  }
}

function check<T>(schema: Schema<T>, value: unknown, file: string, line: number): T {
  if (value === undefined) throw damaged(file, line, 'it cannot be read');
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const path = Array.isArray(value) ? null : v.getDotPath(parsed.issues[0]);
  throw damaged(file, line, path ? `${quoteInput(path)} is wrong` : 'it is not what belongs there');
}

function damaged(file: string, line: number, why: string): InputError {
  return new InputError(`${file} is damaged at line ${line}: ${why}.`);
}

function newer(file: string, what: string): InputError {
  return new InputError(`${file} needs a newer lcr-tui: it uses ${what}. Update to open it.`);
}
