import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../../../src/core/Random';
import { getRootMoves } from '../../../../src/games/tetris/bot/search/RootMove';
import { PIECE_TYPES, type PieceType } from '../../../../src/games/tetris/engine/geometry';
import { Grid } from '../../../../src/games/tetris/engine/Grid';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { unpackPlacement } from '../../../../src/games/tetris/movegen/placement';
import {
  addMistakes,
  openMistakesFile,
  recordAttempt,
  type SavedMistakes,
} from '../../../../src/games/tetris/review/savedMistakes';
import {
  createExerciseGame,
  getAttempt,
  playAnswer,
} from '../../../../src/games/tetris/training/exerciseGame';
import { puzzleTrainer } from '../../../../src/games/tetris/training/puzzles/puzzleTrainer';
import {
  countGarbageRows,
  type PuzzleAim,
  type PuzzleProblem,
  solvePuzzle,
} from '../../../../src/games/tetris/training/puzzles/solvePuzzle';
import { play } from '../../../support/boards';
import '../../../support/cleanUp';
import { createTempFolder } from '../../../support/folders';
import { parseRows, requireGameState } from '../bot/support';

/** Creates a problem. The first letter of `pieces` is the held piece. */
function createProblem(picture: string, pieces: string, aim: PuzzleAim): PuzzleProblem {
  const [held, ...queue] = [...pieces] as PieceType[];
  return { board: parseRows(picture), held, queue, aim };
}

const getPieceLetters = (answer: ReturnType<typeof solvePuzzle>) => answer?.map(({ kind }) => kind).join('');
const OPEN_SLOT = `
  LLL...JJJJ
  LLLL.JJJJJ`;
const LID = `
  LLLLLL....
  #.########`;
const WELL = `
  LLL....JJJ
  LLL....JJJ`;

describe('the search', () => {
  test('builds the overhang for a T-spin while the T waits in hold', () => {
    const answer = solvePuzzle(
      modernRules,
      createProblem(OPEN_SLOT, 'TLO', { type: 'spin', lines: 2, pieces: 2 }),
    );
    expect(getPieceLetters(answer)).toBe('LT');
    expect(answer?.[1].spin).toBe('full');
  });

  test('finds no T-spin without an overhang, or without a T', () => {
    expect(
      solvePuzzle(modernRules, createProblem(OPEN_SLOT, 'TL', { type: 'spin', lines: 2, pieces: 1 })),
    ).toBeUndefined();
    expect(
      solvePuzzle(modernRules, createProblem(OPEN_SLOT, 'JLO', { type: 'spin', lines: 2, pieces: 2 })),
    ).toBeUndefined();
  });

  test('clears the row that covers a hole before it digs', () => {
    expect(
      getPieceLetters(solvePuzzle(modernRules, createProblem(LID, 'ILO', { type: 'garbage', pieces: 2 }))),
    ).toBe('IL');
    expect(
      solvePuzzle(modernRules, createProblem(LID, 'SLO', { type: 'garbage', pieces: 2 })),
    ).toBeUndefined();
  });

  test('accepts a combo only if every piece clears a line', () => {
    expect(
      getPieceLetters(solvePuzzle(modernRules, createProblem(WELL, 'IOI', { type: 'clears', pieces: 2 }))),
    ).toBe('II');
    expect(
      solvePuzzle(modernRules, createProblem(WELL, 'IOO', { type: 'clears', pieces: 2 })),
    ).toBeUndefined();
  });

  /** A reference search that uses the engine's grid and no pruning. */
  function canDig(board: readonly string[], held: PieceType, queue: readonly PieceType[]): boolean {
    if (countGarbageRows(board) === 0 || queue.length === 0) return countGarbageRows(board) === 0;
    return getRootMoves(requireGameState(createExerciseGame({ board, held, queue }))).some(
      ({ placement, spare }) => {
        const [grid, { kind, cells }] = [new Grid(board), unpackPlacement(placement)];
        for (const { row, col } of cells) grid.set(row, col, kind);
        grid.clearFullRows();
        return canDig(grid.snapshot(), spare, queue.slice(1));
      },
    );
  }

  test('agrees with an unpruned search on which digs can be solved', () => {
    const random = Random.fromSeed(1, 'digs');
    const createRow = (mark: string, gap: number) => {
      const left = random.below(Grid.WIDTH - gap + 1);
      return (mark.repeat(left) + '.'.repeat(gap)).padEnd(Grid.WIDTH, mark);
    };
    const results = Array.from({ length: 30 }, () => {
      const board = [createRow('L', 1 + random.below(5)), createRow('#', 1), createRow('#', 1)].slice(
        0,
        2 + random.below(2),
      );
      const [held, ...queue] = random.shuffled(PIECE_TYPES).slice(0, 3);
      const isSolved =
        solvePuzzle(modernRules, { board, held, queue, aim: { type: 'garbage', pieces: 2 } }) !== undefined;
      expect({ board, isSolved }).toEqual({ board, isSolved: canDig(board, held, queue) });
      return isSolved;
    });
    expect(new Set(results).size).toBe(2);
  });
});

describe('a generated puzzle', () => {
  test.each([
    ['T-spins', '', 'T-spin in 2'],
    ['T-spins', '-++', 'T-spin in 3'],
    ['Combos', '+++-', 'Combo in 4'],
    ['Digs', '+', 'Dig in 3'],
  ])(
    'for %s after the results "%s" is "%s", and its answer solves it on the engine',
    (topic, recent, title) => {
      const puzzle = puzzleTrainer.generate({
        seed: 1,
        topic,
        scores: [{ name: topic, tries: 4, solved: 3, recent }],
      });
      const { game, locks } = playAnswer(puzzle);
      expect(puzzle.title).toBe(title);
      expect(locks).toHaveLength(Number(title.at(-1)));
      expect(puzzleTrainer.judge(puzzle, getAttempt(game, locks))?.isSolved).toBe(true);
    },
  );

  test.each([1, 2, 3])('for a T-spin does not start with a finished slot, with seed %i', (seed) => {
    const { board } = puzzleTrainer.generate({ seed, topic: 'T-spins', scores: [] });
    expect(
      solvePuzzle(modernRules, {
        board,
        held: 'T',
        queue: ['T'],
        aim: { type: 'spin', lines: 2, pieces: 1 },
      }),
    ).toBeUndefined();
  });

  test.each([
    [
      OPEN_SLOT,
      'TLO',
      { type: 'spin', lines: 2, pieces: 2 },
      'hold hardDrop',
      'No way is left with 1 piece to go.',
    ],
    [
      OPEN_SLOT,
      'TL',
      { type: 'spin', lines: 2, pieces: 1 },
      'hold half hardDrop',
      'That was the last piece.',
    ],
    [WELL, 'IOI', { type: 'clears', pieces: 2 }, 'hardDrop', 'That broke the combo.'],
    [LID, 'OI', { type: 'garbage', pieces: 1 }, 'wallRight hardDrop', '1 row of garbage left.'],
    [LID, 'OIL', { type: 'garbage', pieces: 2 }, 'wallRight hardDrop', undefined],
  ] as const)('is judged after the first piece: case %#', (picture, pieces, aim, keys, text) => {
    const puzzle = { ...createProblem(picture, pieces, aim), kind: '', title: '', task: '', answer: [] };
    const game = createExerciseGame(puzzle);
    const attempt = getAttempt(
      game,
      play(game, keys).filter((event) => event.type === 'locked'),
    );
    const result = puzzleTrainer.judge(puzzle, attempt) ?? puzzleTrainer.judgeInWorker?.(puzzle, attempt);
    expect(result).toEqual(text && { isSolved: false, text });
  });
});

describe('a mistake', () => {
  const HOUR = 3_600_000;
  let saved: SavedMistakes;
  beforeAll(() => {
    const home = createTempFolder();
    copyFileSync(join(__dirname, '../../../samples/mistakes/1.json'), join(home, 'mistakes.json'));
    saved = openMistakesFile(home).read();
  });
  const getDueDate = ({ mistakes }: SavedMistakes, index = 0) => new Date(mistakes[index].due);
  const solveWhenDue = (before: SavedMistakes) =>
    recordAttempt(before, before.mistakes[0].id, true, getDueDate(before));

  test('stored by the first release can be read, and its answer solves it', () => {
    expect(saved.mistakes).toHaveLength(3);
    for (const mistake of saved.mistakes) {
      const puzzle = puzzleTrainer.generate({
        seed: 1,
        scores: [],
        data: { mistakes: [mistake], now: new Date(mistake.due) },
      });
      const { game, locks } = playAnswer(puzzle);
      expect(puzzleTrainer.judge(puzzle, getAttempt(game, locks))?.text).toBe("That is the coach's move.");
    }
  });

  test('is due again after 1, 3 and 7 days, then counts as learnt and is not added again by a review', () => {
    let current = saved;
    for (const days of [1, 3, 7]) {
      const next = solveWhenDue(current);
      expect(getDueDate(next).getTime() - getDueDate(current).getTime()).toBe(days * 24 * HOUR);
      current = next;
    }
    const learnt = solveWhenDue(current);
    expect(learnt.mistakes).toEqual(saved.mistakes.slice(1));
    expect(addMistakes(learnt, saved.mistakes)).toEqual(learnt);
  });

  test('is due ten minutes after a miss, and is not advanced by an early success', () => {
    const { id } = saved.mistakes[0];
    const [once, now] = [solveWhenDue(saved), getDueDate(saved)];
    const missed = recordAttempt(once, id, false, now);
    expect(recordAttempt(once, id, true, now)).toEqual(once);
    expect(missed.mistakes[0].run).toBe(0);
    expect(getDueDate(missed).getTime() - now.getTime()).toBe(HOUR / 6);
  });

  test('is every other puzzle in a mix while it is due, and comes early only in the Mistakes topic', () => {
    const data = { mistakes: saved.mistakes, now: getDueDate(saved) };
    const early = { ...data, now: new Date(0) };
    const request = { seed: 1, scores: [] };
    const first = puzzleTrainer.generate({ ...request, data });
    expect(first.kind).toBe('Mistakes');
    expect(puzzleTrainer.generate({ ...request, data, previous: first }).kind).not.toBe('Mistakes');
    expect(puzzleTrainer.generate({ ...request, data: early }).kind).not.toBe('Mistakes');
    expect(puzzleTrainer.generate({ ...request, data: early, topic: 'Mistakes' }).task).toContain(
      'not due yet',
    );
  });

  test('is dropped, oldest first, when there are more than 200', () => {
    const many = Array.from({ length: 199 }, (_, id) => ({ ...saved.mistakes[0], id: String(id) }));
    const { mistakes } = addMistakes(saved, many);
    expect(mistakes).toHaveLength(200);
    expect(mistakes[0]).toEqual(saved.mistakes[2]);
  });
});
