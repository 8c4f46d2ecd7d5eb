// Reads one player's game in one round: its options, its events and what it records about its end.

import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { integerSchema, validateArgument } from '../../../core/schemas';
import { formatInteger } from '../../../text/format';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { TETRIO_LIMITS } from './limits';
import { parseHandling, parseOptions } from './options';
import { readInputs } from './readInputs';
import type { RecordedEnd, TetrioGame } from './TetrioMatch';

const anyObjectSchema = v.custom<Readonly<Record<string, unknown>>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'an object',
);
const totalSchema = v.optional(v.number());

const endSchema = v.object({
  stats: v.optional(
    v.object({
      piecesplaced: v.number(),
      lines: v.number(),
      holds: totalSchema,
      topcombo: totalSchema,
      topbtb: totalSchema,
      garbage: v.optional(v.object({ attack: totalSchema, sent: totalSchema, cleared: totalSchema }), {}),
    }),
  ),
  aggregatestats: v.optional(
    v.object({ apm: v.nullish(v.number()), pps: v.nullish(v.number()), vsscore: v.nullish(v.number()) }),
    {},
  ),
  game: v.optional(
    v.object({
      board: v.optional(v.array(v.array(v.nullable(v.string())))),
      hold: v.optional(v.object({ piece: v.nullable(v.string()) })),
    }),
    {},
  ),
});

/** The first `full` event of an old game, which is where that generation keeps the options and the handling. */
const startSchema = v.object({ options: anyObjectSchema, game: v.object({ handling: v.unknown() }) });

const gameSchema = v.object({
  frames: v.number(),
  events: v.array(
    v.object({
      frame: integerSchema({ min: 0, max: TETRIO_LIMITS.gameFrames }),
      type: v.string(),
      data: v.optional(v.unknown()),
    }),
  ),
  options: v.optional(anyObjectSchema),
  results: v.optional(anyObjectSchema),
});

/**
 * The reasons for which a game ends itself, which may happen as its last frame ends. Any other reason comes from the
 * server, and stops the game before that.
 */
const OWN_ENDINGS: readonly unknown[] = ['topout', 'garbagesmash', 'clear', 'topout_clear'];

/** A game without its place in the match, with the two things that the game itself says about that. */
export interface ParsedGame extends Omit<TetrioGame, 'round' | 'player' | 'won'> {
  readonly username: unknown;
  readonly hasReachedGoal: boolean;
}

/** Reads a game of either generation. Throws an `InputError` that names the first fault. */
export function readGame(value: unknown, playedAt: string | undefined): ParsedGame {
  checkEventCount(value);
  const { frames, events, options: newOptions, results } = validateArgument(gameSchema, value, 'replay');
  checkLength(frames);
  const start = newOptions
    ? { options: newOptions, game: { handling: newOptions.handling } }
    : validateArgument(startSchema, events.find(({ type }) => type === 'full')?.data, 'the "full" event');
  const { options, unsupported, unknown } = parseOptions(start.options, playedAt);
  const read = readInputs(events, options.boardwidth);
  const end = events.findLast(({ type }) => type === 'end');
  const endData = Object(end?.data) as Record<string, unknown>;
  const reason = results?.gameoverreason ?? endData.reason;
  const stopFrame = (end?.frame ?? frames) + (OWN_ENDINGS.includes(reason) ? 1 : 0);
  return {
    frames,
    options,
    handling: parseHandling(start.game.handling, start.options),
    inputs: [...read.inputs, { type: 'stop' as const, frame: stopFrame }].sort((a, b) => a.frame - b.frame),
    recorded: [results, endData.export ?? endData].flatMap((record) => (record ? readEnd(record) : [])),
    unsupported: [...unsupported, ...read.unsupported],
    unknown: [...unknown, ...read.unknown].slice(0, TETRIO_LIMITS.unknownNames),
    username: start.options.username,
    hasReachedGoal: reason === 'clear',
  };
}

/** Counts the events before any is validated, so that an absurd number of them is refused quickly. */
function checkEventCount(game: unknown): void {
  const { events } = Object(game) as { events?: unknown };
  if (Array.isArray(events) && events.length > TETRIO_LIMITS.gameEvents)
    throw new InputError(
      `it has ${formatInteger(events.length)} events, and the limit is ${formatInteger(TETRIO_LIMITS.gameEvents)}.`,
    );
}

function checkLength(frames: number): void {
  const { gameFrames, gameHours } = TETRIO_LIMITS;
  if (frames > gameFrames)
    throw new InputError(
      `it has ${frames} frames, and the limit is ${formatInteger(gameFrames)} (${gameHours} hours).`,
    );
  validateArgument(integerSchema(), frames, 'frames');
}

function readEnd(value: unknown): RecordedEnd[] {
  const { stats, aggregatestats: rates, game } = validateArgument(endSchema, value, 'results');
  if (!stats) return [];
  const totals = {
    pieces: stats.piecesplaced,
    lines: stats.lines,
    attack: stats.garbage.attack,
    sent: stats.garbage.sent,
    garbageCleared: stats.garbage.cleared,
    holds: stats.holds,
    longestCombo: stats.topcombo,
    longestChain: stats.topbtb,
  };
  return [
    {
      totals,
      rates: { apm: rates.apm ?? undefined, pps: rates.pps ?? undefined, vs: rates.vsscore ?? undefined },
      board: game.board && toBoardRows(game.board),
      held: game.hold && (toPieceType(game.hold.piece) ?? null),
    },
  ];
}

function toPieceType(name: string | null): PieceType | undefined {
  return PIECE_TYPES.find((kind) => kind === name?.toUpperCase());
}

/** Converts a recorded board to rows of text, without the empty rows on top. */
function toBoardRows(board: readonly (readonly (string | null)[])[]): string[] {
  const top = board.findIndex((row) => row.some(Boolean));
  const toMark = (cell: string | null): string => (cell ? (toPieceType(cell) ?? '#') : '.');
  return top < 0 ? [] : board.slice(top).map((row) => row.map(toMark).join(''));
}
