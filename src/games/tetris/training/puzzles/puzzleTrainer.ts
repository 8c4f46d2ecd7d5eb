import { Random } from '../../../../core/Random';
import { formatCount } from '../../../../text/format';
import { getClearName } from '../../engine/rules/scoring';
import { isDue, openMistakesFile, recordAttempt, type SavedMistake } from '../../review/savedMistakes';
import { EXERCISE_RULES } from '../play';
import type { Attempt, Exercise, Order, Trainer, Verdict } from '../Trainer';
import { type Aim, garbageIn, outcomeOf } from './aims';
import { findPuzzle } from './find';
import { exerciseOf, judgeAtSight, judgeBySearch, type MistakeExercise, MISTAKES } from './mistakeExercise';
import { solve } from './solve';

interface FoundExercise extends Exercise {
  readonly aim: Aim;
}

type Puzzle = FoundExercise | MistakeExercise;

interface Own {
  readonly mistakes: readonly SavedMistake[];
  readonly now: Date;
}

/** `sizes` are in pieces, easiest first. */
const KINDS = [
  { name: 'T-spins', title: 'T-spin', type: 'spin', sizes: [2, 3, 4] },
  { name: 'Combos', title: 'Combo', type: 'clears', sizes: [4, 5, 6] },
  { name: 'Digs', title: 'Dig', type: 'garbage', sizes: [3, 4, 5] },
] as const;
const SOLVED_A_SIZE = 2;

/** In a mix every other puzzle is a mistake, while any is due. As a topic they come even before they are. */
function mistakeFor({ topic, previous, own }: Order<Puzzle, Own>): MistakeExercise | undefined {
  if (!own) return undefined;
  const last = previous && 'note' in previous ? previous.note.id : undefined;
  const byDue = own.mistakes.toSorted((a, b) => Date.parse(a.due) - Date.parse(b.due));
  const note = byDue.find(({ id }) => id !== last);
  if (!note) return undefined;
  return topic === MISTAKES || (!topic && !last && isDue(note, own.now))
    ? exerciseOf(note, own.now)
    : undefined;
}

function foundFor({ seed, topic, scores, previous }: Order<Puzzle, Own>): FoundExercise {
  const random = Random.fromSeed(seed, 'puzzles');
  const { name, title, type, sizes } =
    KINDS.find((kind) => kind.name === topic) ??
    random.pick(KINDS.filter((kind) => kind.name !== previous?.kind));
  const recent = scores.find((score) => score.name === name)?.recent ?? '';
  const run = recent.length - 1 - recent.lastIndexOf('-');
  const puzzle = findPuzzle(
    EXERCISE_RULES.rules,
    type,
    sizes[Math.min(Math.floor(run / SOLVED_A_SIZE), sizes.length - 1)],
    random,
  );
  const excuse = topic === MISTAKES ? 'For more mistakes, review a game. Meanwhile: ' : '';
  return {
    ...puzzle,
    kind: name,
    title: `${title} in ${puzzle.aim.pieces}`,
    task: excuse + taskOf(puzzle.aim),
  };
}

function taskOf(aim: Aim): string {
  const pieces = formatCount(aim.pieces, 'piece');
  if (aim.type === 'spin') return `Make a ${getClearName({ ...aim, kind: 'T', spin: 'full' })} in ${pieces}.`;
  return aim.type === 'garbage'
    ? `Clear all the garbage in ${pieces}.`
    : `Clear a line with each of ${pieces}.`;
}

function judgeFound({ aim }: FoundExercise, { board, locks }: Attempt): Verdict | undefined {
  const { clear } = locks[locks.length - 1];
  const garbageRows = garbageIn(board);
  const outcome = outcomeOf(aim, { ...clear, garbageRows, piecesLeft: aim.pieces - locks.length });
  if (outcome === 'open') return undefined;
  const [won, lost] = {
    spin: [`A ${getClearName(clear)}.`, 'That was the last piece.'],
    clears: [`${aim.pieces} clears in a row.`, 'That broke the combo.'],
    garbage: ['Dug to the floor.', `${formatCount(garbageRows, 'row')} of garbage left.`],
  }[aim.type];
  return { isSolved: outcome === 'won', text: outcome === 'won' ? won : lost };
}

function deadEnd({ aim }: FoundExercise, { board, queue, held, locks }: Attempt): Verdict | undefined {
  const pieces = aim.pieces - locks.length;
  if (
    !held ||
    queue.length < pieces ||
    solve(EXERCISE_RULES.rules, { board, queue, held, aim: { ...aim, pieces } })
  )
    return undefined;
  return { isSolved: false, text: `No way is left with ${formatCount(pieces, 'piece')} to go.` };
}

export const trainer: Trainer<Puzzle, Own> = {
  help: "Each T-spin, combo and dig comes from a game of the computer's, and a search has proved that it can be done. You may hold, and any way that works counts. They grow as you solve them. The mistakes that your reviews find come too, at growing intervals, until you have each right four times running.",
  topics: () => [...KINDS.map(({ name }) => name), MISTAKES],
  dealsSlowly: true,
  deal: (order) => mistakeFor(order) ?? foundFor(order),
  judge: (puzzle, attempt) =>
    'note' in puzzle ? judgeAtSight(puzzle, attempt.locks[0]) : judgeFound(puzzle, attempt),
  judgeSlowly: (puzzle, attempt) =>
    'note' in puzzle ? judgeBySearch(puzzle, attempt.locks[0]) : deadEnd(puzzle, attempt),
  recall: ({ folder, date }) => ({ mistakes: openMistakesFile(folder).read().mistakes, now: date }),

  remember({ folder, date }, puzzle, isSolved) {
    if ('note' in puzzle)
      openMistakesFile(folder).update((notebook) => recordAttempt(notebook, puzzle.note.id, isSolved, date));
  },
};
