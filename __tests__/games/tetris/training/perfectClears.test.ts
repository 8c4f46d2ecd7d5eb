import type { PieceType } from '../../../../src/games/tetris/engine/geometry';
import {
  createExerciseGame,
  getAttempt,
  playAnswer,
} from '../../../../src/games/tetris/training/exerciseGame';
import { perfectClearTrainer } from '../../../../src/games/tetris/training/perfectClearTrainer';
import { parseRows } from '../bot/support';

const SEED = Number(process.env.SEED ?? 1);

function getResultText(picture: string, queue: string, keys: string) {
  const position = { board: parseRows(picture), queue: [...queue] as PieceType[], held: null };
  const exercise = { ...position, kind: '', title: '', task: '', answer: [] };
  const game = createExerciseGame(position);
  const events = keys.split(' ').flatMap((key) => game.apply(key as never));
  const attempt = getAttempt(
    game,
    events.filter((event) => event.type === 'locked'),
  );
  return (
    perfectClearTrainer.judge(exercise, attempt) ?? perfectClearTrainer.judgeInWorker!(exercise, attempt)
  )?.text;
}

test.each([3, 4, 5, 6, 7, 8, 9, 10])(
  'an exercise of %i pieces needs exactly that many, and has one extra piece',
  (size) => {
    for (let seed = SEED; seed < SEED + 4; seed++) {
      const exercise = perfectClearTrainer.generate({ seed, topic: `${size} pieces`, scores: [] });
      const { locks } = playAnswer(exercise);
      expect(exercise.queue.length + (exercise.held ? 1 : 0)).toBe(size + 1);
      expect(locks.map(({ clear }) => clear.perfect).indexOf(true)).toBe(size - 1);
      expect(exercise.task).toContain(`${locks.flatMap(({ rows }) => rows).length} row`);
    }
  },
);

test('a mix favours the smallest size that is not yet learnt', () => {
  const scores = [{ name: '3 pieces', tries: 4, solved: 3, recent: '+-++' }];
  const kinds = Array.from({ length: 30 }, (_, seed) => perfectClearTrainer.generate({ seed, scores }).kind);
  expect(kinds.filter((kind) => kind === '4 pieces').length).toBeGreaterThan(10);
  expect(new Set(kinds).size).toBeGreaterThan(5);
});

describe('an attempt', () => {
  const BOX = `
    ######....
    ######....`;

  test('continues while a perfect clear is possible, and is solved by any perfect clear', () => {
    expect(getResultText(BOX, 'OOS', 'wallRight hardDrop')).toBeUndefined();
    expect(getResultText(BOX, 'OOS', 'right right hardDrop wallRight hardDrop')).toBe(
      'A perfect clear, in 2 pieces.',
    );
  });

  test('ends at the piece that makes a perfect clear impossible', () => {
    expect(getResultText(BOX, 'OOS', 'wallRight left hardDrop')).toBe('No perfect clear is left.');
    expect(getResultText(BOX, 'OOS', 'hardDrop')).toBe('That O stands above the rows to clear.');
  });
});
