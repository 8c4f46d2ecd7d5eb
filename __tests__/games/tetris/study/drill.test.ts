import { createDrillTrainer } from '../../../../src/games/tetris/study/drill';
import {
  createEmptyStudy,
  getQuestionPatterns,
  getStudyQuestion,
} from '../../../../src/games/tetris/study/Study';
import { RULE_SET_IDS } from '../../../../src/games/tetris/engine/rules';
import { findMinimalSet, findSolutions } from '../../../../src/games/tetris/solver/solutions/findSolutions';
import { playAnswer } from '../../../../src/games/tetris/training/exerciseGame';

const OPENER = ['####....##', '####...###', '####..####', '####...###'];
const SEEDS = [...Array(60).keys()];

function createDrill(pattern: string, rules = 'modern') {
  const question = getStudyQuestion({ ...createEmptyStudy(rules), board: OPENER, pattern });
  const list = findSolutions(question.problem, getQuestionPatterns(question));
  const set = { ...question, ...list, ...findMinimalSet(list), title: 'PCO', rules };
  let missed: readonly string[] = [];
  const trainer = createDrillTrainer(set, { get: () => missed, set: (queues) => (missed = queues) });
  return {
    trainer,
    deal: (topic?: string) => SEEDS.map((seed) => trainer.generate({ seed, topic, scores: [] })),
  };
}

describe.each(RULE_SET_IDS)('under the %s rules', (rules) => {
  test.each(['*p4', '*p3', '****'])('every answer for %s clears the board on the engine', (pattern) => {
    for (const exercise of createDrill(pattern, rules).deal()) {
      const { game, locks } = playAnswer(exercise);
      expect(locks).toHaveLength(3);
      expect(game.grid.snapshot()).toEqual([]);
    }
  });
});

test('a missed queue comes back often, until it is solved', () => {
  const { trainer, deal } = createDrill('*p4');
  const [first] = deal();
  const context = { folder: '', date: new Date(0) };
  const countReturns = () => deal().filter(({ queue }) => String(queue) === String(first.queue)).length;
  trainer.saveResult!(context, first, false);
  expect(countReturns()).toBeGreaterThan(SEEDS.length / 3);
  trainer.saveResult!(context, first, true);
  expect(countReturns()).toBeLessThan(3);
});

test('a topic deals only the queues of one solution', () => {
  const titles = createDrill('*p4')
    .deal('Solution 7')
    .map(({ answerPicture }) => answerPicture?.title);
  expect(new Set(titles)).toEqual(new Set(['Solution 7 of 16']));
});
