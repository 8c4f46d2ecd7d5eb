import type { Command } from '../../../../src/games/tetris/engine/commands';
import { createExerciseGame, getAttempt } from '../../../../src/games/tetris/training/exerciseGame';
import { FINESSE_TARGETS, finesseTrainer } from '../../../../src/games/tetris/training/finesseTrainer';
import type { TrainingScore } from '../../../../src/games/tetris/training/progress';
import type { Exercise } from '../../../../src/games/tetris/training/Trainer';

const dealt = (scores: TrainingScore[] = [], topic?: string) =>
  Array.from({ length: 2000 }, (_, seed) => finesseTrainer.generate({ seed, scores, topic }));
const EVERY = new Map(dealt().map((exercise) => [exercise.kind, exercise]));
const score = (name: string, recent: string) => ({ name, recent, tries: recent.length, solved: 0 });
const shareOf = (name: string, scores: TrainingScore[]) =>
  dealt(scores).filter(({ kind }) => kind === name).length / 2000;

/** A number is a wait in milliseconds. */
function verdictOn(exercise: Exercise, inputs: (Command | number)[]) {
  const game = createExerciseGame(exercise);
  const events = inputs.flatMap((input) =>
    typeof input === 'number' ? game.advanceTo(game.elapsed + input) : game.apply(input),
  );
  const locks = events.filter((event) => event.type === 'locked');
  return finesseTrainer.judge(exercise, getAttempt(game, locks));
}

test('it deals all 162 places on an empty floor', () => {
  expect(FINESSE_TARGETS).toHaveLength(162);
  expect(EVERY.size).toBe(162);
});

describe('every target can be solved', () => {
  const repeated = (side: Command) => Array<Command>(9).fill(side);
  const ways: Record<string, Record<string, (Command | number)[]>> = {
    'by the slide keys': {},
    "by the system's key repeat": { wallLeft: repeated('left'), wallRight: repeated('right') },
    'by presses and releases': {
      left: ['+left', 20, '-left'],
      right: ['+right', 20, '-right'],
      wallLeft: ['+left', 600, '-left'],
      wallRight: ['+right', 600, '-right'],
    },
  };
  test.each(Object.keys(ways))('%s', (way) => {
    const missed = [...EVERY.values()].filter((exercise) => {
      const inputs = exercise.answer[0].keys!.flatMap((key) => ways[way][key] ?? [key]);
      return !verdictOn(exercise, inputs)?.isSolved;
    });
    expect(missed.map(({ kind }) => kind)).toEqual([]);
  });
});

test('the wrong place is a miss, and so is the right place by a longer way', () => {
  const exercise = EVERY.get('T left, column 4')!;
  expect(verdictOn(exercise, ['cw', 'hardDrop'])).toEqual({
    isSolved: false,
    text: 'That was not the outline. Try:',
    keys: ['ccw', 'hardDrop'],
  });
  expect(verdictOn(exercise, ['cw', 'cw', 'cw', 'hardDrop'])).toEqual({
    isSolved: false,
    text: 'T took 3 keys. Try:',
    keys: ['ccw', 'hardDrop'],
  });
});

test('a missed target comes more often, and less so with each clean deal', () => {
  const name = 'L over, column 2';
  expect(shareOf(name, [score(name, '+')])).toBeLessThan(0.02);
  expect(shareOf(name, [score(name, '-')])).toBeCloseTo(0.13, 1);
  expect(shareOf(name, [score(name, '-++')])).toBeCloseTo(0.04, 1);
});

test('weak targets make up half of the deals at most', () => {
  const weak = FINESSE_TARGETS.slice(0, 10).map(({ name }) => name);
  const deals = dealt(weak.map((name) => score(name, '----')));
  expect(deals.filter(({ kind }) => weak.includes(kind)).length / deals.length).toBeCloseTo(0.53, 1);
});

test('a topic is one piece, and no target comes twice running', () => {
  const previous = EVERY.get('O flat, column 1')!;
  const scores = [score(previous.kind, '----')];
  const kinds = Array.from(
    { length: 99 },
    (_, seed) => finesseTrainer.generate({ seed, scores, previous, topic: 'O' }).kind,
  );
  expect(new Set(kinds)).toEqual(new Set([2, 3, 4, 5, 6, 7, 8, 9].map((col) => `O flat, column ${col}`)));
});
