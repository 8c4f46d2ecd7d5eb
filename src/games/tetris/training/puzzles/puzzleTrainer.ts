import { Random } from '../../../../core/Random';
import { formatCount } from '../../../../text/format';
import { getRuleSet } from '../../engine/rules';
import { getClearName } from '../../engine/rules/scoring';
import { isDue, openMistakesFile, recordAttempt, type SavedMistake } from '../../review/savedMistakes';
import { isKnownRuleSet } from '../../tetrio/ruleSet';
import type { Attempt, AttemptResult, Exercise, ExerciseRequest, Trainer } from '../Trainer';
import { findPuzzle } from './findPuzzle';
import {
  createMistakeExercise,
  judgeMistakeWithoutSearch,
  judgeMistakeWithSearch,
  type MistakeExercise,
  MISTAKES_TOPIC,
} from './MistakeExercise';
import { countGarbageRows, getAimStatus, type PuzzleAim, solvePuzzle } from './solvePuzzle';

interface GeneratedExercise extends Exercise {
  readonly aim: PuzzleAim;
}

type PuzzleExercise = GeneratedExercise | MistakeExercise;

interface MistakeData {
  readonly mistakes: readonly SavedMistake[];
  readonly now: Date;
}

/** The kinds of generated puzzle. `sizes` are numbers of pieces, easiest first. */
const KINDS = [
  { name: 'T-spins', title: 'T-spin', type: 'spin', sizes: [2, 3, 4] },
  { name: 'Combos', title: 'Combo', type: 'clears', sizes: [4, 5, 6] },
  { name: 'Digs', title: 'Dig', type: 'garbage', sizes: [3, 4, 5] },
] as const;
const SOLVES_PER_SIZE = 2;

/**
 * Picks the mistake to practise next, if any. In a mix, every other puzzle is a mistake while one is due.
 * With the Mistakes topic, they are offered even before they are due. A mistake keeps the rule set of its game, so it
 * is left out if that rule set is unknown.
 */
function pickMistakeExercise({
  topic,
  previous,
  data,
}: ExerciseRequest<PuzzleExercise, MistakeData>): MistakeExercise | undefined {
  if (!data) return undefined;
  const previousId = previous && 'mistake' in previous ? previous.mistake.id : undefined;
  const byDueDate = data.mistakes
    .filter(({ rules }) => isKnownRuleSet(rules))
    .sort((a, b) => Date.parse(a.due) - Date.parse(b.due));
  const mistake = byDueDate.find(({ id }) => id !== previousId);
  if (!mistake) return undefined;
  return topic === MISTAKES_TOPIC || (!topic && !previousId && isDue(mistake, data.now))
    ? createMistakeExercise(mistake, data.now)
    : undefined;
}

function generatePuzzleExercise({
  seed,
  rules,
  topic,
  scores,
  previous,
}: ExerciseRequest<PuzzleExercise, MistakeData>): GeneratedExercise {
  const random = Random.fromSeed(seed, 'puzzles');
  const { name, title, type, sizes } =
    KINDS.find((kind) => kind.name === topic) ??
    random.pick(KINDS.filter((kind) => kind.name !== previous?.kind));
  const recent = scores.find((score) => score.name === name)?.recent ?? '';
  const streak = recent.length - 1 - recent.lastIndexOf('-');
  const puzzle = findPuzzle(
    getRuleSet(rules),
    type,
    sizes[Math.min(Math.floor(streak / SOLVES_PER_SIZE), sizes.length - 1)],
    random,
  );
  const notice = topic === MISTAKES_TOPIC ? 'For more mistakes, review a game. Meanwhile: ' : '';
  return {
    ...puzzle,
    rules,
    kind: name,
    title: `${title} in ${puzzle.aim.pieces}`,
    task: notice + describeAim(puzzle.aim),
  };
}

function describeAim(aim: PuzzleAim): string {
  const pieces = formatCount(aim.pieces, 'piece');
  if (aim.type === 'spin') return `Make a ${getClearName({ ...aim, kind: 'T', spin: 'full' })} in ${pieces}.`;
  return aim.type === 'garbage'
    ? `Clear all the garbage in ${pieces}.`
    : `Clear a line with each of ${pieces}.`;
}

function judgeGenerated({ aim }: GeneratedExercise, { board, locks }: Attempt): AttemptResult | undefined {
  const { clear } = locks[locks.length - 1];
  const garbageRows = countGarbageRows(board);
  const status = getAimStatus(aim, { ...clear, garbageRows, piecesLeft: aim.pieces - locks.length });
  if (status === 'open') return undefined;
  const [wonText, lostText] = {
    spin: [`A ${getClearName(clear)}.`, 'That was the last piece.'],
    clears: [`${aim.pieces} clears in a row.`, 'That broke the combo.'],
    garbage: ['Dug to the floor.', `${formatCount(garbageRows, 'row')} of garbage left.`],
  }[aim.type];
  return { isSolved: status === 'won', text: status === 'won' ? wonText : lostText };
}

/** Returns a miss if a search shows that the aim can no longer be met. */
function judgeDeadEnd(
  { aim, rules }: GeneratedExercise,
  { board, queue, held, locks }: Attempt,
): AttemptResult | undefined {
  const pieces = aim.pieces - locks.length;
  if (
    !held ||
    queue.length < pieces ||
    solvePuzzle(getRuleSet(rules), { board, queue, held, aim: { ...aim, pieces } })
  )
    return undefined;
  return { isSolved: false, text: `No way is left with ${formatCount(pieces, 'piece')} to go.` };
}

/** Trains T-spins, combos and digs taken from bot games, and the player's own mistakes from reviews. */
export const puzzleTrainer: Trainer<PuzzleExercise, MistakeData> = {
  help: "Each T-spin, combo and dig comes from a game of the computer's, and a search has proved that it can be done. You may hold, and any way that works counts. They grow as you solve them. The mistakes that your reviews find come too, at growing intervals, until you have each right four times running.",
  getTopics: () => [...KINDS.map(({ name }) => name), MISTAKES_TOPIC],
  generatesInWorker: true,
  generate: (request) => pickMistakeExercise(request) ?? generatePuzzleExercise(request),
  judge: (puzzle, attempt) =>
    'mistake' in puzzle
      ? judgeMistakeWithoutSearch(puzzle, attempt.locks[0])
      : judgeGenerated(puzzle, attempt),
  judgeInWorker: (puzzle, attempt) =>
    'mistake' in puzzle ? judgeMistakeWithSearch(puzzle, attempt.locks[0]) : judgeDeadEnd(puzzle, attempt),
  loadData: ({ folder, date }) => ({ mistakes: openMistakesFile(folder).read().mistakes, now: date }),

  saveResult({ folder, date }, puzzle, isSolved) {
    if ('mistake' in puzzle)
      openMistakesFile(folder).update((saved) => recordAttempt(saved, puzzle.mistake.id, isSolved, date));
  },
};
