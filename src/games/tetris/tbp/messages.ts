// The messages of the Tetris Bot Protocol (TBP), which are lines of JSON between a host and a bot. Unknown messages
// and attributes are ignored.

import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { choiceSchema, integerSchema, validateArgument } from '../../../core/schemas';
import { quoteInput } from '../../../text/text';
import { PIECE_TYPES } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { SPINS } from '../engine/rules/RuleSet';

export const TBP_BOARD_ROWS = Grid.HEIGHT + Grid.HIDDEN;
export const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

const kind = choiceSchema(PIECE_TYPES);
const coordinate = v.pipe(v.number(), v.integer('a whole number'));
const list = <T>(item: v.GenericSchema<unknown, T>, length: number): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.array(item), v.length(length, `a list of ${length}`));

/** The schema of a move. It keeps unknown attributes, because a move goes back to its bot as it came. */
export const tbpMoveSchema = v.looseObject({
  location: v.looseObject({
    type: kind,
    orientation: choiceSchema(ORIENTATIONS),
    x: coordinate,
    y: coordinate,
  }),
  spin: v.optional(choiceSchema(SPINS), 'none'),
});

const message = <const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> =>
  v.object({ type: v.literal(type), ...entries });

export const HOST_MESSAGE_SCHEMAS = [
  message('rules', { randomizer: v.optional(v.unknown()) }),
  message('start', {
    hold: v.nullish(kind, null),
    queue: v.array(kind),
    combo: integerSchema(),
    back_to_back: v.boolean(),
    board: list(list(v.nullable(v.string()), Grid.WIDTH), TBP_BOARD_ROWS),
    randomizer: v.nullish(v.object({ type: v.string(), bag_state: v.optional(v.array(kind)) })),
  }),
  message('suggest', {}),
  message('play', { move: tbpMoveSchema }),
  message('new_piece', { piece: kind }),
  message('stop', {}),
  message('quit', {}),
];

export const BOT_MESSAGE_SCHEMAS = [
  message('info', {}),
  message('ready', {}),
  message('error', { reason: v.optional(v.string(), 'no reason') }),
  message('suggestion', { moves: v.array(v.unknown()) }),
];

export type TbpMove = v.InferOutput<typeof tbpMoveSchema>;
export type TbpHostMessage = v.InferOutput<(typeof HOST_MESSAGE_SCHEMAS)[number]>;
export type TbpBotMessage = v.InferOutput<(typeof BOT_MESSAGE_SCHEMAS)[number]>;
export type StartMessage = Extract<TbpHostMessage, { type: 'start' }>;

type MessageSchema<T> = v.GenericSchema<unknown, T> & {
  readonly entries: { readonly type: { readonly literal: string } };
};

/** Parses and checks one line. Returns undefined for a blank line, or for a message of an unknown type. */
export function parseTbpMessage<T>(line: string, schemas: readonly MessageSchema<T>[]): T | undefined {
  if (line.trim() === '') return undefined;
  const value = parseJson(line);
  const { type } = Object(value) as { type?: unknown };
  const schema = schemas.find(({ entries }) => entries.type.literal === type);
  return schema && validateArgument(schema, value, String(type));
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    throw new InputError(`${quoteInput(line.trim())} is not JSON.`);
  }
}

const MAX_LINE_LENGTH = 1_000_000;

/** Splits a stream of text into lines. Unlike `readline`, it refuses a line that never ends. */
export class LineSplitter {
  private partialLine: string = '';

  /** Adds text, and returns the lines that it completes. */
  add(text: string): string[] {
    const lines = (this.partialLine + text).split('\n');
    this.partialLine = lines.pop() ?? '';
    if (this.partialLine.length > MAX_LINE_LENGTH)
      throw new InputError('A line is over a million characters long.');
    return lines;
  }
}

/**
 * Thrown when a bot cannot play on. The message says why, in words that follow the bot's name: `did not answer within
 * 5 s`.
 */
export class ForfeitError extends Error {
  override readonly name = 'Forfeit';

  describe(bot: string): string {
    return `${bot} forfeits: it ${this.message}.`;
  }
}
