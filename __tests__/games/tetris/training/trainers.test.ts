import { RULE_SET_IDS } from '../../../../src/games/tetris/engine/rules';
import { TRAINERS } from '../../../../src/games/tetris/training/all';
import { getAttempt, playAnswer } from '../../../../src/games/tetris/training/exerciseGame';

const CASES = TRAINERS.flatMap((listing) => RULE_SET_IDS.map((rules) => ({ ...listing, rules })));

describe.each(CASES)('the $name trainer under the $rules rules', ({ load, rules }) => {
  const trainer = load();
  const generate = (seed: number) => trainer.generate({ seed, rules, scores: [] });

  test('generates the same exercise from the same seed, as data that can be sent to a worker', () => {
    expect(structuredClone(generate(1))).toEqual(generate(1));
  });

  test.each([2, 3])(
    'has an answer for seed %i that solves the exercise on the engine with its last step',
    (seed) => {
      const exercise = generate(seed);
      expect(playAnswer(exercise, 0).game.rules.id).toBe(rules);
      const results = exercise.answer.map((_, index) => {
        const { game, locks } = playAnswer(exercise, index + 1);
        const attempt = getAttempt(game, locks);
        return (trainer.judge(exercise, attempt) ?? trainer.judgeInWorker?.(exercise, attempt))?.isSolved;
      });
      expect(results).toEqual([...exercise.answer.slice(1).map(() => undefined), true]);
      expect(exercise.title.length).toBeLessThanOrEqual(18);
    },
  );
});
