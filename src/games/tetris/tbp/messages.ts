// The Tetris Bot Protocol: lines of JSON between a host and a bot. Unknown messages and attributes are ignored.

import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { choiceSchema, integerSchema, validateArgument } from '../../../core/schemas';
import { quoteInput } from '../../../text/text';
import { PIECE_TYPES } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { SPINS } from '../engine/rules/RuleSet';

export const ROWS = Grid.HEIGHT + Grid.HIDDEN;
export const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

const kind = choiceSchema(PIECE_TYPES);
const coordinate = v.pipe(v.number(), v.integer('a whole number'));
const list = <T>(item: v.GenericSchema<unknown, T>, length: number): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.array(item), v.length(length, `a list of ${length}`));

/** Loose, because a move goes back to its bot as it came. */
export const moveSchema = v.looseObject({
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

export const FROM_HOST = [
  message('rules', { randomizer: v.optional(v.unknown()) }),
  message('start', {
    hold: v.nullish(kind, null),
    queue: v.array(kind),
    combo: integerSchema(),
    back_to_back: v.boolean(),
    board: list(list(v.nullable(v.string()), Grid.WIDTH), ROWS),
    randomizer: v.nullish(v.object({ type: v.string(), bag_state: v.optional(v.array(kind)) })),
  }),
  message('suggest', {}),
  message('play', { move: moveSchema }),
  message('new_piece', { piece: kind }),
  message('stop', {}),
  message('quit', {}),
];

export const FROM_BOT = [
  message('info', {}),
  message('ready', {}),
  message('error', { reason: v.optional(v.string(), 'no reason') }),
  message('suggestion', { moves: v.array(v.unknown()) }),
];

export type Move = v.InferOutput<typeof moveSchema>;
export type HostMessage = v.InferOutput<(typeof FROM_HOST)[number]>;
export type BotMessage = v.InferOutput<(typeof FROM_BOT)[number]>;
export type Start = Extract<HostMessage, { type: 'start' }>;

type Known<T> = v.GenericSchema<unknown, T> & {
  readonly entries: { readonly type: { readonly literal: string } };
};

/** Undefined for a blank line, or for a message of another type. */
export function readMessage<T>(line: string, known: readonly Known<T>[]): T | undefined {
  if (line.trim() === '') return undefined;
  const value = parsed(line);
  const { type } = Object(value) as { type?: unknown };
  const schema = known.find(({ entries }) => entries.type.literal === type);
  return schema && validateArgument(schema, value, String(type));
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    throw new InputError(`${quoteInput(line.trim())} is not JSON.`);
  }
}

const LONGEST = 1_000_000;

/** Cuts a stream of text into lines. Unlike `readline`, it refuses one that never ends. */
export class Lines {
  private rest: string = '';

  /** The lines that this text completes. */
  add(text: string): string[] {
    const lines = (this.rest + text).split('\n');
    this.rest = lines.pop() ?? '';
    if (this.rest.length > LONGEST) throw new InputError('A line is over a million characters long.');
    return lines;
  }
}

/** A bot cannot go on. The message says why, and follows its name: `did not answer within 5 s`. */
export class Forfeit extends Error {
  override readonly name = 'Forfeit';

  lineFor(bot: string): string {
    return `${bot} forfeits: it ${this.message}.`;
  }
}
