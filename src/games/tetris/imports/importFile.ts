// The format in which an imported match is stored: a line with its summary, and then a line for each game.

import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { sum } from '../../../core/numbers';
import { integerSchema, numberSchema, parseJson, timestampSchema } from '../../../core/schemas';
import { parseHandling, parseOptions } from '../tetrio/options';
import type { SimulatedGame } from '../tetrio/simulateGame';
import type { TetrioGame, TetrioInput, TetrioKey, TetrioMatch } from '../tetrio/TetrioMatch';

const FORMAT = 'lcr-tui import';
const VERSION = 1;

const versionSchema = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(1)) });

const playerSchema = v.object({
  name: v.string(),
  wins: integerSchema(),
  /** The totals of the player's verified games. */
  totals: v.object({
    pieces: integerSchema(),
    attack: integerSchema(),
    garbageCleared: integerSchema(),
    time: numberSchema({ min: 0, max: Number.MAX_SAFE_INTEGER }),
  }),
});

const summarySchema = v.object({
  id: v.string(),
  mode: v.string(),
  playedAt: v.optional(timestampSchema),
  importedAt: timestampSchema,
  rounds: integerSchema(),
  /** The number of games that are not verified. */
  unverified: integerSchema(),
  players: v.pipe(v.array(playerSchema), v.minLength(1)),
});

/** What Records shows of an imported match without reading its games. */
export type ImportSummary = v.InferOutput<typeof summarySchema>;

/** Thrown for a file that a later release wrote. Such a file must not be replaced. */
export class NewerImportError extends InputError {}

/** A key that moves, as `[frame, subframe, "+left"]`. Keys are nearly all of a game. */
type PackedKey = readonly [frame: number, subframe: number, move: `${'+' | '-'}${TetrioKey}`];

interface StoredGame extends Omit<TetrioGame, 'inputs' | 'options' | 'handling'> {
  readonly options: Readonly<Record<string, unknown>>;
  readonly handling: unknown;
  readonly inputs: readonly (TetrioInput | PackedKey)[];
}

export function summariseMatch(
  match: TetrioMatch,
  games: readonly SimulatedGame[],
  now: Date,
): ImportSummary {
  const { id, mode, playedAt, rounds } = match;
  const verified = games.filter(({ status }) => status === 'verified');
  const players = match.players.map(({ name, wins }) => {
    const own = verified.filter(({ game }) => game.player === name);
    const add = (key: keyof SimulatedGame['totals']): number => sum(own.map(({ totals }) => totals[key]));
    const [pieces, attack, garbageCleared] = [add('pieces'), add('attack'), add('garbageCleared')];
    return { name, wins, totals: { pieces, attack, garbageCleared, time: Math.round(add('time')) } };
  });
  const unverified = games.length - verified.length;
  return { id, mode, playedAt, importedAt: now.toISOString(), rounds, unverified, players };
}

export function formatImportFile(summary: ImportSummary, games: readonly TetrioGame[]): string {
  const stored = games.map((game) => ({ ...game, inputs: game.inputs.map(packInput) }));
  const header = { format: FORMAT, version: VERSION, ...summary, checksum: getChecksum(summary, stored) };
  return [header, ...stored].map((line) => `${JSON.stringify(line)}\n`).join('');
}

/** Reads the first line of a stored match. Throws an `InputError` that names `file`. */
export function parseImportSummary(line: string, file: string): ImportSummary {
  const header = parseJson(line);
  if (v.is(versionSchema, header) && header.version > VERSION)
    throw new NewerImportError(`${file} needs a newer lcr-tui: it uses format ${header.version}.`);
  const parsed = v.safeParse(summarySchema, header);
  if (!parsed.success || !v.is(versionSchema, header)) throw createDamageError(file);
  return parsed.output;
}

/** Reads a whole stored match. Throws an `InputError` that names `file`. */
export function parseImportFile(text: string, file: string): TetrioMatch {
  const [first, ...lines] = text.trim().split(/[\r\n]+/);
  const summary = parseImportSummary(first, file);
  const stored = lines.map(parseJson);
  const checksumSchema = v.object({ checksum: v.literal(getChecksum(summary, stored)) });
  if (!v.is(checksumSchema, parseJson(first))) throw createDamageError(file);
  const { id, mode, playedAt, rounds, players } = summary;
  return {
    id,
    mode,
    playedAt,
    players: players.map(({ name, wins }) => ({ name, wins })),
    rounds,
    // The checksum shows that these are the games that were checked when the match was imported.
    games: (stored as StoredGame[]).map((game) => unpackGame(game, playedAt)),
  };
}

function getChecksum({ players, rounds, playedAt }: ImportSummary, games: readonly unknown[]): string {
  const content = JSON.stringify([players.map(({ name }) => name), rounds, playedAt, games]);
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

function createDamageError(file: string): InputError {
  return new InputError(`${file} is damaged. Import its replay again, or delete it.`);
}

function packInput(input: TetrioInput): TetrioInput | PackedKey {
  if (!('key' in input) || input.isHoisted) return input;
  return [input.frame, input.subframe, `${input.type === 'press' ? '+' : '-'}${input.key}`];
}

function unpackInput(input: TetrioInput | PackedKey): TetrioInput {
  if ('type' in input) return input;
  const [frame, subframe, move] = input;
  return {
    type: move.startsWith('+') ? 'press' : 'release',
    frame,
    subframe,
    key: move.slice(1) as TetrioKey,
  };
}

/** Restores a game. Its options are parsed again, so that any that a later release adds get their defaults. */
function unpackGame({ options, handling, inputs, ...game }: StoredGame, playedAt?: string): TetrioGame {
  return {
    ...game,
    options: parseOptions(options, playedAt).options,
    handling: parseHandling(handling, options),
    inputs: inputs.map(unpackInput),
  };
}
