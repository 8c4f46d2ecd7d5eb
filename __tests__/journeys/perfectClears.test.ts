import { MODERN_KEYS } from '../../src/games/tetris/keys';
import { getStepKeys, playAnswer } from '../../src/games/tetris/training/exerciseGame';
import { perfectClearTrainer } from '../../src/games/tetris/training/perfectClearTrainer';
import '../support/cleanUp';
import { launchApp } from '../support/TestApp';

test('the trainer generates a position in a worker, accepts its solution, and marks a bad piece in the next as a miss', async () => {
  const app = await launchApp('tetris --mode pc --topic 3 --seed 1');
  expect(app.text).toContain('Thinking…');
  await app.waitFor('Clear the board');
  const exercise = perfectClearTrainer.generate({ seed: 1, topic: '3 pieces', scores: [] });
  for (const [index, step] of exercise.answer.entries()) {
    const actions = getStepKeys(playAnswer(exercise, index).game, step);
    await app.press(
      actions.map((id) => MODERN_KEYS.defaults.find((def) => def.id === id)!.keys[0]).join(' '),
    );
  }
  expect(app.text).toMatch(/Streak +1[^]*SOLVED/);
  await app.press('n');
  await app.waitFor('Clear the board');
  await app.press('space');
  await app.waitFor(/Streak +0[^]*MISSED/);
});
