import type { Command } from '../../../../src/games/tetris/engine/commands';
import { createExerciseGame, getAttempt } from '../../../../src/games/tetris/training/exerciseGame';
import { FINESSE_TARGETS, finesseTrainer } from '../../../../src/games/tetris/training/finesseTrainer';
import type { TrainingScore } from '../../../../src/games/tetris/training/progress';
import type { Exercise } from '../../../../src/games/tetris/training/Trainer';

const generateMany = (scores: TrainingScore[] = [], topic?: string) =>
  Array.from({ length: 2000 }, (_, seed) => finesseTrainer.generate({ seed, scores, topic }));
const EXERCISE_BY_KIND = new Map(generateMany().map((exercise) => [exercise.kind, exercise]));
const createScore = (name: string, recent: string) => ({ name, recent, tries: recent.length, solved: 0 });
const getShare = (name: string, scores: TrainingScore[]) =>
  generateMany(scores).filter(({ kind }) => kind === name).length / 2000;

/** Plays the inputs and judges the attempt. A number is a wait in milliseconds. */
function judgeInputs(exercise: Exercise, inputs: (Command | number)[]) {
  const game = createExerciseGame(exercise);
  const events = inputs.flatMap((input) =>
    typeof input === 'number' ? game.advanceTo(game.elapsed + input) : game.apply(input),
  );
  const locks = events.filter((event) => event.type === 'locked');
  return finesseTrainer.judge(exercise, getAttempt(game, locks));
}

test('all 162 placements on an empty board are generated', () => {
  expect(FINESSE_TARGETS).toHaveLength(162);
  expect(EXERCISE_BY_KIND.size).toBe(162);
});

describe('every target can be solved', () => {
  const repeatKey = (key: Command) => Array<Command>(9).fill(key);
  const inputStyles: Record<string, Record<string, (Command | number)[]>> = {
    'by the slide keys': {},
    "by the system's key repeat": { wallLeft: repeatKey('left'), wallRight: repeatKey('right') },
    'by presses and releases': {
      left: ['+left', 20, '-left'],
      right: ['+right', 20, '-right'],
      wallLeft: ['+left', 600, '-left'],
      wallRight: ['+right', 600, '-right'],
    },
  };
  test.each(Object.keys(inputStyles))('%s', (style) => {
    const missed = [...EXERCISE_BY_KIND.values()].filter((exercise) => {
      const inputs = exercise.answer[0].keys!.flatMap((key) => inputStyles[style][key] ?? [key]);
      return !judgeInputs(exercise, inputs)?.isSolved;
    });
    expect(missed.map(({ kind }) => kind)).toEqual([]);
  });
});

test('a wrong placement is a miss, and so is the right placement with too many keys', () => {
  const exercise = EXERCISE_BY_KIND.get('T left, column 4')!;
  expect(judgeInputs(exercise, ['cw', 'hardDrop'])).toEqual({
    isSolved: false,
    text: 'That was not the outline. Try:',
    keys: ['ccw', 'hardDrop'],
  });
  expect(judgeInputs(exercise, ['cw', 'cw', 'cw', 'hardDrop'])).toEqual({
    isSolved: false,
    text: 'T took 3 keys. Try:',
    keys: ['ccw', 'hardDrop'],
  });
});

test('a missed target is generated more often, and less so after each success', () => {
  const name = 'L over, column 2';
  expect(getShare(name, [createScore(name, '+')])).toBeLessThan(0.02);
  expect(getShare(name, [createScore(name, '-')])).toBeCloseTo(0.13, 1);
  expect(getShare(name, [createScore(name, '-++')])).toBeCloseTo(0.04, 1);
});

test('weak targets get at most half of the exercises', () => {
  const weak = FINESSE_TARGETS.slice(0, 10).map(({ name }) => name);
  const exercises = generateMany(weak.map((name) => createScore(name, '----')));
  expect(exercises.filter(({ kind }) => weak.includes(kind)).length / exercises.length).toBeCloseTo(0.53, 1);
});

test('a topic limits the exercises to one piece, and no target comes twice in a row', () => {
  const previous = EXERCISE_BY_KIND.get('O flat, column 1')!;
  const scores = [createScore(previous.kind, '----')];
  const kinds = Array.from(
    { length: 99 },
    (_, seed) => finesseTrainer.generate({ seed, scores, previous, topic: 'O' }).kind,
  );
  expect(new Set(kinds)).toEqual(new Set([2, 3, 4, 5, 6, 7, 8, 9].map((col) => `O flat, column ${col}`)));
});
