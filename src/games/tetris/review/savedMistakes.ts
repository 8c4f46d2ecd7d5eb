// Stores the mistakes that reviews have found, and schedules them as puzzles by spaced repetition.

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import * as v from 'valibot';
import { choiceSchema, integerSchema, timestampSchema } from '../../../core/schemas';
import { JsonFile } from '../../../storage/JsonFile';
import { createBoardSchema, pieceTypeSchema } from '../engine/checks';
import { Grid } from '../engine/Grid';
import { DEFAULT_RULES } from '../engine/rules';
import { SPINS } from '../engine/rules/RuleSet';
import { toBitboard } from '../movegen/Bitboard';
import type { GameState } from '../movegen/GameState';
import { findSpawn } from '../movegen/MoveTables';
import type { Mistake } from './findMistakes';
import { isVerified, type ReviewTarget } from './ReviewTarget';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** The wait after a miss, and then after each success in a row. After one more success, the mistake is learnt. */
const REPEAT_INTERVALS_MS = [10 * MINUTE_MS, DAY_MS, 3 * DAY_MS, 7 * DAY_MS];
export const SUCCESSES_TO_LEARN = REPEAT_INTERVALS_MS.length;
/**
 * The maximum number of entries in each list; the oldest are dropped. The file is read for every puzzle, so it is
 * kept small.
 */
const MAX_SAVED = { mistakes: 200, learnt: 2000 };

const placementSchema = v.object({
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

const savedMistakeSchema = v.object({
  id: v.string(),
  /** The id of the game's rule set, unless that is the default. */
  rules: v.optional(v.string()),
  goal: choiceSchema(['attack', 'lines', 'garbage']),
  board: v.pipe(createBoardSchema(), v.readonly()),
  queue: v.pipe(v.array(pieceTypeSchema), v.minLength(1), v.readonly()),
  held: v.nullable(pieceTypeSchema),
  combo: integerSchema({ min: -1, max: Infinity }),
  chained: v.boolean(),
  /** The length of the back-to-back chain. Format 1 has only `chained`. */
  chain: v.optional(integerSchema()),
  incoming: integerSchema(),
  left: v.nullable(integerSchema()),
  played: placementSchema,
  better: placementSchema,
  cost: v.number(),
  reason: v.string(),
  /** The number of successes in a row. */
  run: integerSchema(),
  due: timestampSchema,
});

/** A mistake as it is stored: the position, both moves, and when it is next due. */
export type SavedMistake = v.InferOutput<typeof savedMistakeSchema>;

/** The contents of mistakes.json. */
export interface SavedMistakes {
  readonly mistakes: readonly SavedMistake[];
  /** The ids of learnt mistakes, so that another review of the same game does not bring them back. */
  readonly learnt: readonly string[];
}

export function openMistakesFile(folder: string): JsonFile<SavedMistakes> {
  return new JsonFile<SavedMistakes>(join(folder, 'mistakes.json'), {
    format: 'lcr-tui mistakes',
    version: 2,
    schema: v.object({ mistakes: v.array(savedMistakeSchema), learnt: v.array(v.string()) }),
    empty: { mistakes: [], learnt: [] },
  });
}

/** Converts a review's mistake to its stored form, which is due immediately. */
export function toSavedMistake(
  { pieces, goal }: ReviewTarget,
  { index, better, cost, reason }: Mistake,
  now: Date,
): SavedMistake {
  const { state, played } = pieces[index];
  const { board, pose, next, held, combo, backToBackChain, incoming, remaining } = state;
  const rules = state.rules.id === DEFAULT_RULES.id ? undefined : state.rules.id;
  const identity = { rules, goal, board, queue: [pose.kind, ...next], held };
  return {
    id: createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 12),
    ...identity,
    combo,
    chained: backToBackChain > 0,
    chain: backToBackChain,
    incoming,
    left: remaining,
    played,
    better: better[0].placement,
    cost,
    reason,
    run: 0,
    due: now.toISOString(),
  };
}

/** Returns the candidates that are neither saved nor learnt, without duplicates. */
export function filterNewMistakes(
  { mistakes, learnt }: SavedMistakes,
  candidates: readonly SavedMistake[],
): SavedMistake[] {
  const known = new Set([...learnt, ...mistakes.map(({ id }) => id)]);
  return candidates.filter(({ id }) => !known.has(id) && known.add(id));
}

/** Adds the candidates that are new, and drops the oldest mistakes beyond the limit. */
export function addMistakes(saved: SavedMistakes, candidates: readonly SavedMistake[]): SavedMistakes {
  return {
    ...saved,
    mistakes: [...saved.mistakes, ...filterNewMistakes(saved, candidates)].slice(-MAX_SAVED.mistakes),
  };
}

/** Stores the mistakes of a review as puzzles, except those of unverified games. Returns how many were new. */
export function saveAsPuzzles(
  folder: string,
  target: ReviewTarget,
  mistakes: readonly Mistake[],
  now: Date,
): number {
  const file = openMistakesFile(folder);
  const playable = mistakes.filter(
    ({ index }) => isVerified(target, index) && canSpawn(target.pieces[index].state),
  );
  const added = filterNewMistakes(
    file.read(),
    playable.map((mistake) => toSavedMistake(target, mistake, now)),
  );
  if (added.length > 0) file.update((saved) => addMistakes(saved, added));
  return added.length;
}

/** Returns whether the piece fits where it spawns. A puzzle follows no clear, so a clutch cannot make room for it. */
function canSpawn({ rules, board, pose }: GameState): boolean {
  return findSpawn(rules, toBitboard(board), pose.kind) !== undefined;
}

export function isDue({ due }: SavedMistake, now: Date): boolean {
  return Date.parse(due) <= now.getTime();
}

/**
 * Records an attempt at a mistake, and schedules the next. A success counts only if the mistake is due, because
 * solving it again a minute later proves nothing.
 */
export function recordAttempt(saved: SavedMistakes, id: string, isSolved: boolean, now: Date): SavedMistakes {
  const { mistakes, learnt } = saved;
  const index = mistakes.findIndex((mistake) => mistake.id === id);
  if (index < 0 || (isSolved && !isDue(mistakes[index], now))) return saved;
  const run = isSolved ? mistakes[index].run + 1 : 0;
  if (run >= SUCCESSES_TO_LEARN)
    return { mistakes: mistakes.toSpliced(index, 1), learnt: [...learnt, id].slice(-MAX_SAVED.learnt) };
  const due = new Date(now.getTime() + REPEAT_INTERVALS_MS[run]).toISOString();
  return { learnt, mistakes: mistakes.with(index, { ...mistakes[index], run, due }) };
}
