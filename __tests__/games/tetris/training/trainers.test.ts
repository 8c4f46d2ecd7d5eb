import { TRAINERS } from '../../../../src/games/tetris/training/all';
import { getAttempt, playAnswer } from '../../../../src/games/tetris/training/exerciseGame';

describe.each(TRAINERS)('the $name trainer', ({ load }) => {
  const trainer = load();
  const deal = (seed: number) => trainer.generate({ seed, scores: [] });

  test('deals the same from the same seed, as data that can cross to a worker', () => {
    expect(structuredClone(deal(1))).toEqual(deal(1));
  });

  test.each([2, 3])('has an answer to seed %i that solves it on the engine, and no sooner', (seed) => {
    const exercise = deal(seed);
    const verdicts = exercise.answer.map((_, index) => {
      const { game, locks } = playAnswer(exercise, index + 1);
      const attempt = getAttempt(game, locks);
      return (trainer.judge(exercise, attempt) ?? trainer.judgeInWorker?.(exercise, attempt))?.isSolved;
    });
    expect(verdicts).toEqual([...exercise.answer.slice(1).map(() => undefined), true]);
    expect(exercise.title.length).toBeLessThanOrEqual(18);
  });
});
