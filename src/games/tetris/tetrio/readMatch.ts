// Reads the text of a .ttr or .ttrm file. The two generations of the format differ in where they keep each game, its
// player and its winner, so each is first reduced to the same outline.

import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { sum } from '../../../core/numbers';
import { integerSchema, parseJson, timestampSchema, validateArgument } from '../../../core/schemas';
import { formatInteger } from '../../../text/format';
import { quoteInput, stripControls, truncate } from '../../../text/text';
import { TETRIO_LIMITS } from './limits';
import { type ParsedGame, readGame } from './readGame';
import type { TetrioGame, TetrioMatch } from './TetrioMatch';

/** The version that a file of the new generation states at its top level. */
const FILE_VERSION = 1;

/** Where a file keeps its games, and what it says about them outside the games themselves. */
interface Outline {
  readonly mode: string | null | undefined;
  readonly rounds: readonly OutlineRound[];
  /** The score of a match. A solo game has none. */
  readonly score?: readonly { readonly username: string; readonly wins: number }[];
}

interface OutlineRound {
  /** The games, each with its player unless only the game's options name them. */
  readonly games: readonly { readonly username?: string; readonly replay: unknown }[];
  readonly winners?: readonly string[];
}

const userSchema = v.object({ username: v.string() });
const modeSchema = v.nullish(v.string());

/** Accepts an entry of an old match, which has its player's name either in itself or in `user`. */
const oldEntrySchema = v.pipe(
  v.object({
    user: v.optional(userSchema),
    username: v.optional(v.string(), ''),
    success: v.nullish(v.boolean()),
    wins: v.optional(integerSchema(), 0),
  }),
  v.transform((entry) => ({ ...entry, ...entry.user })),
);

const newSoloSchema = v.object({ gamemode: modeSchema, users: v.tuple([userSchema]), replay: v.unknown() });
const oldSoloSchema = v.object({ gametype: modeSchema, user: v.optional(userSchema), data: v.unknown() });

const newMatchSchema = v.object({
  gamemode: modeSchema,
  replay: v.object({
    leaderboard: v.optional(v.array(v.object({ username: v.string(), wins: integerSchema() })), []),
    rounds: v.array(v.array(v.object({ username: v.string(), alive: v.boolean(), replay: v.unknown() }))),
  }),
});

const oldMatchSchema = v.object({
  gametype: modeSchema,
  endcontext: v.array(oldEntrySchema),
  data: v.array(v.object({ board: v.array(oldEntrySchema), replays: v.array(v.unknown()) })),
});

/** Reads a replay of either generation. Throws an `InputError` of one line that names `file` and the cause. */
export function readTetrioMatch(text: string, file: string): TetrioMatch {
  return withContext(`Cannot read ${file}`, () => {
    const json = parseFile(text);
    const outline = readOutline(json);
    checkGameCount(sum(outline.rounds.map(({ games }) => games.length)));
    return createMatch(outline, v.is(timestampSchema, json.ts) ? json.ts : undefined);
  });
}

function withContext<T>(context: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${context}: ${error.message}`) : error;
  }
}

function parseFile(text: string): Readonly<Record<string, unknown>> {
  if (text.trim() === '') throw new InputError('it is empty.');
  checkObjectCount(text);
  const json = parseJson(text);
  if (json !== undefined) return Object(json) as Record<string, unknown>;
  throw new InputError(
    text.trimStart().startsWith('{')
      ? 'it is cut off or damaged, so it is not valid JSON. Download it again.'
      : 'it is not JSON, so it is not a TETR.IO replay.',
  );
}

function checkObjectCount(text: string): void {
  const { fileObjects } = TETRIO_LIMITS;
  const opening = /[[{]/g;
  for (let count = 1; opening.test(text); count++) {
    if (count > fileObjects)
      throw new InputError(
        `it has over ${formatInteger(fileObjects)} events and other objects, which is the limit.`,
      );
  }
}

function checkGameCount(count: number): void {
  if (count === 0) throw new InputError('it has no games.');
  if (count > TETRIO_LIMITS.games)
    throw new InputError(
      `it has ${formatInteger(count)} games, and the limit is ${formatInteger(TETRIO_LIMITS.games)}.`,
    );
}

function readOutline(json: Readonly<Record<string, unknown>>): Outline {
  if (typeof json.replay === 'object' && json.replay) return readNewOutline(json, 'rounds' in json.replay);
  if (json.data && json.endcontext) return readOldOutline(json, Array.isArray(json.data));
  throw new InputError('it is JSON, but not a TETR.IO replay.');
}

function readNewOutline(json: Readonly<Record<string, unknown>>, isMatch: boolean): Outline {
  const version = validateArgument(v.optional(v.number(), FILE_VERSION), json.version, 'version');
  if (version !== FILE_VERSION)
    throw new InputError(`it has file version ${version}, and only ${FILE_VERSION} is known.`);
  if (!isMatch) {
    const { gamemode, users, replay } = validateArgument(newSoloSchema, json, 'file');
    return { mode: gamemode, rounds: [{ games: [{ ...users[0], replay }] }] };
  }
  const { gamemode, replay } = validateArgument(newMatchSchema, json, 'file');
  const rounds = replay.rounds.map((games) => ({
    games,
    winners: games.filter(({ alive }) => alive).map(({ username }) => username),
  }));
  return { mode: gamemode, rounds, score: replay.leaderboard };
}

function readOldOutline(json: unknown, isMatch: boolean): Outline {
  if (!isMatch) {
    const { gametype, user, data } = validateArgument(oldSoloSchema, json, 'file');
    return { mode: gametype, rounds: [{ games: [{ ...user, replay: data }] }] };
  }
  const { gametype, endcontext, data } = validateArgument(oldMatchSchema, json, 'file');
  const rounds = data.map(({ board, replays }) => ({
    games: replays.map((replay) => ({ replay })),
    winners: board.filter(({ success }) => success).map(({ username }) => username),
  }));
  return { mode: gametype, rounds, score: endcontext };
}

function createMatch({ mode, rounds, score }: Outline, playedAt: string | undefined): TetrioMatch {
  const games = rounds.flatMap((round, index) => readRound(round, index + 1, playedAt));
  if (sum(games.map(({ frames }) => frames)) > TETRIO_LIMITS.matchFrames)
    throw new InputError(`its games last over ${TETRIO_LIMITS.matchHours} hours in all, which is the limit.`);
  const usernames = [...new Set(games.map(({ player }) => player))];
  const names = toDistinctNames(usernames);
  const getSeat = ({ player }: TetrioGame): number => usernames.indexOf(player);
  const getWins = (username: string): number =>
    score?.find((entry) => entry.username === username)?.wins ??
    games.filter(({ player, won }) => won && player === username).length;
  return {
    id: getMatchId(games),
    mode: mode ? toName(mode) : score ? 'room' : 'custom',
    playedAt,
    players: usernames.map((username, seat) => ({ name: names[seat], wins: getWins(username) })),
    rounds: rounds.length,
    games: games
      .toSorted((a, b) => a.round - b.round || getSeat(a) - getSeat(b))
      .map((game) => ({ ...game, player: names[getSeat(game)] })),
  };
}

/** Reads the games of a round. Their players have the names that the file gives, not yet made safe. */
function readRound(
  { games, winners }: OutlineRound,
  round: number,
  playedAt: string | undefined,
): TetrioGame[] {
  const played = games.map((entry, index) => {
    const read = (): ParsedGame => readGame(entry.replay, playedAt);
    const { username, hasReachedGoal, ...game } = winners
      ? withContext(`round ${round}, game ${index + 1}`, read)
      : read();
    const player = entry.username ?? (typeof username === 'string' ? username : '');
    return { round, player, won: winners?.includes(player) ?? hasReachedGoal, ...game };
  });
  const names = played.map(({ player }) => player);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined)
    throw new InputError(`round ${round} has two players called ${quoteInput(toName(repeated))}.`);
  return played;
}

function toName(text: string): string {
  const { nameWidth } = TETRIO_LIMITS;
  return truncate(stripControls(text.slice(0, 4 * nameWidth)).trim(), nameWidth);
}

/** Makes names safe to show, and numbers any that then differ from an earlier one only in letter case, or not at all. */
function toDistinctNames(usernames: readonly string[]): string[] {
  const taken = new Set<string>();
  return usernames.map((username) => {
    const base = toName(username) || 'player';
    let name = base;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${base} ${number}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

/** Hashes what was played. The file's own id, its date and its names may differ between two downloads. */
function getMatchId(games: readonly TetrioGame[]): string {
  const digest = (text: string): string => createHash('sha256').update(text).digest('hex');
  const gameIds = games.map(({ round, frames, options, inputs }) =>
    digest(JSON.stringify([round, frames, options.seed, inputs.map(({ frame }) => frame)])),
  );
  return digest(gameIds.sort().join()).slice(0, 16);
}
