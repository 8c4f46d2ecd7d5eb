// The mistakes that reviews have found, and when each is next due as a puzzle.

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import * as v from 'valibot';
import { choiceSchema, integerSchema, timestampSchema } from '../../../core/schemas';
import { JsonFile } from '../../../storage/JsonFile';
import { createBoardSchema, pieceTypeSchema } from '../engine/checks';
import { Grid } from '../engine/Grid';
import { SPINS } from '../engine/rules/RuleSet';
import type { Mistake } from './review';
import type { Subject } from './subject';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** The wait after a miss, and after each success in a row. One success more, and the mistake is learnt. */
const WAITS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY];
export const RUN_TO_LEARN = WAITS.length;
/** The file is read for every puzzle, so it is kept small. The oldest give way. */
const MOST = { mistakes: 200, learnt: 2000 };

const LANDING = v.object({
  kind: pieceTypeSchema,
  cells: v.pipe(
    v.array(
      v.object({
        row: integerSchema({ min: -Grid.HEIGHT, max: Grid.HEIGHT - 1 }),
        col: integerSchema({ min: 0, max: Grid.WIDTH - 1 }),
      }),
    ),
    v.length(4),
    v.readonly(),
  ),
  spin: choiceSchema(SPINS),
});

const NOTE = v.object({
  id: v.string(),
  goal: choiceSchema(['attack', 'lines', 'garbage']),
  board: v.pipe(createBoardSchema(), v.readonly()),
  queue: v.pipe(v.array(pieceTypeSchema), v.minLength(1), v.readonly()),
  held: v.nullable(pieceTypeSchema),
  combo: integerSchema({ min: -1, max: Infinity }),
  chained: v.boolean(),
  incoming: integerSchema(),
  left: v.nullable(integerSchema()),
  played: LANDING,
  better: LANDING,
  cost: v.number(),
  reason: v.string(),
  /** Successes in a row. */
  run: integerSchema(),
  due: timestampSchema,
});

export type Note = v.InferOutput<typeof NOTE>;

export interface Notebook {
  readonly mistakes: readonly Note[];
  /** Ids, so that another review of the same game does not bring them back. */
  readonly learnt: readonly string[];
}

export function notebookFile(folder: string): JsonFile<Notebook> {
  return new JsonFile<Notebook>(join(folder, 'mistakes.json'), {
    format: 'lcr-tui mistakes',
    version: 1,
    schema: v.object({ mistakes: v.array(NOTE), learnt: v.array(v.string()) }),
    empty: { mistakes: [], learnt: [] },
  });
}

/** It is due at once. */
export function noteOf({ pieces, goal }: Subject, { index, better, cost, reason }: Mistake, now: Date): Note {
  const { state, played } = pieces[index];
  const { board, pose, next, held, combo, backToBackChain, incoming, remaining } = state;
  const position = { goal, board, queue: [pose.kind, ...next], held };
  return {
    id: createHash('sha256').update(JSON.stringify(position)).digest('hex').slice(0, 12),
    ...position,
    combo,
    chained: backToBackChain > 0,
    incoming,
    left: remaining,
    played,
    better: better[0].landing,
    cost,
    reason,
    run: 0,
    due: now.toISOString(),
  };
}

/** Those of `notes` that it has never held. */
export function newTo({ mistakes, learnt }: Notebook, notes: readonly Note[]): Note[] {
  const known = new Set([...learnt, ...mistakes.map(({ id }) => id)]);
  return notes.filter(({ id }) => !known.has(id) && known.add(id));
}

export function withNotes(notebook: Notebook, notes: readonly Note[]): Notebook {
  return { ...notebook, mistakes: [...notebook.mistakes, ...newTo(notebook, notes)].slice(-MOST.mistakes) };
}

export function isDue({ due }: Note, now: Date): boolean {
  return Date.parse(due) <= now.getTime();
}

/** A success counts only once the mistake is due: to know it a minute later proves nothing. */
export function withTry(notebook: Notebook, id: string, isSolved: boolean, now: Date): Notebook {
  const { mistakes, learnt } = notebook;
  const index = mistakes.findIndex((note) => note.id === id);
  if (index < 0 || (isSolved && !isDue(mistakes[index], now))) return notebook;
  const run = isSolved ? mistakes[index].run + 1 : 0;
  if (run >= RUN_TO_LEARN)
    return { mistakes: mistakes.toSpliced(index, 1), learnt: [...learnt, id].slice(-MOST.learnt) };
  const due = new Date(now.getTime() + WAITS[run]).toISOString();
  return { learnt, mistakes: mistakes.with(index, { ...mistakes[index], run, due }) };
}
