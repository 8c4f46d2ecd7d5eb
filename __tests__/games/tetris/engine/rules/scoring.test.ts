import { getAttack } from '../../../../../src/games/tetris/engine/rules/attack';
import { modernRules } from '../../../../../src/games/tetris/engine/rules/modern';
import { getClearName, getPoints } from '../../../../../src/games/tetris/engine/rules/scoring';
import { createGameWith, lastLock, play } from '../../../../support/boards';

const PLAIN = {
  kind: 'T',
  lines: 0,
  spin: 'none',
  backToBack: false,
  backToBackChain: 0,
  combo: 0,
  perfect: false,
} as const;

test.each([
  [{ lines: 1 }, 100, 0],
  [{ lines: 2 }, 300, 1],
  [{ lines: 3 }, 500, 2],
  [{ lines: 4 }, 800, 4],
  [{ spin: 'mini', combo: -1 }, 100, 0],
  [{ spin: 'mini', lines: 1 }, 200, 0],
  [{ spin: 'mini', lines: 2 }, 400, 1],
  [{ spin: 'mini', lines: 3 }, 600, 2],
  [{ spin: 'full', combo: -1 }, 400, 0],
  [{ spin: 'full', lines: 1 }, 800, 2],
  [{ spin: 'full', lines: 2 }, 1200, 4],
  [{ spin: 'full', lines: 3 }, 1600, 6],
  [{ lines: 4, backToBack: true, backToBackChain: 2 }, 1200, 5],
  [{ lines: 1, combo: 2 }, 200, 1],
  [{ lines: 1, combo: 20 }, 1100, 5],
  [{ lines: 1, perfect: true }, 900, 10],
  [{ lines: 4, perfect: true }, 2800, 14],
  [{ lines: 4, perfect: true, backToBack: true, backToBackChain: 2 }, 4400, 15],
] as const)('%j scores %i and sends %i', (clear, points, attack) => {
  expect(getPoints(modernRules, { ...PLAIN, ...clear })).toBe(points);
  expect(getAttack(modernRules, { ...PLAIN, ...clear })).toBe(attack);
});

describe('a T-spin', () => {
  const slot = `
    ...#......
    ###...####
    ####.#####`;

  test('is a turn into three corners, and a hard drop of no rows keeps it', () => {
    const game = createGameWith({ mode: 'zen', queue: 'T', board: slot });
    const { clear, points } = lastLock(play(game, 'cw floor cw hardDrop'));
    expect(getClearName(clear)).toBe('T-spin double');
    expect(points).toBe(1200);
  });

  test('is lost if the last motion was a drop', () => {
    const game = createGameWith({ mode: 'zen', queue: 'T', board: slot });
    expect(getClearName(lastLock(play(game, 'cw hardDrop')).clear)).toBe('single');
  });

  test('is a mini with a corner beside the nub open, and the wall counts as filled', () => {
    const game = createGameWith({ mode: 'zen', queue: 'T', board: '.#########' });
    expect(getClearName(lastLock(play(game, 'wallLeft floor cw hardDrop')).clear)).toBe('T-spin mini single');
  });

  test('is full after the last kick, whatever the corners', () => {
    const board = `
      ##........
      #.........
      #.########
      #..#######
      #..#######`;
    const game = createGameWith({ mode: 'zen', queue: 'T', board });
    expect(getClearName(lastLock(play(game, 'floor wallLeft cw hardDrop')).clear)).toBe('T-spin double');
  });
});

test('back-to-back survives a lock that clears nothing and ends at a plain clear, while a combo does the opposite', () => {
  const game = createGameWith({ mode: 'zen', queue: 'IOIII', board: '#########.\n'.repeat(13) });
  const well = 'cw wallRight hardDrop';
  const locks = [well, 'hardDrop', well, well, well].map((keys) => lastLock(play(game, keys)).clear);
  expect(locks.map(({ lines, backToBack, combo }) => [lines, backToBack, combo])).toEqual([
    [4, false, 0],
    [0, false, -1],
    [4, true, 0],
    [4, true, 1],
    [1, false, 2],
  ]);
  expect(game.tally.chained).toBe(false);
});

test('a clear is multiplied by the level before it, and drops score 1 and 2 a row at any level', () => {
  const game = createGameWith({ mode: 'marathon', level: 5, queue: 'I', board: '#.........\n###....###' });
  play(game, 'softDrop*3 hardDrop');
  expect(game.tally.score).toBe(3 + 2 * 16 + 5 * 100);
});

test('emptying the board is a perfect clear', () => {
  const game = createGameWith({ mode: 'zen', queue: 'I', board: '###....###' });
  expect(lastLock(play(game, 'hardDrop'))).toMatchObject({
    clear: { perfect: true },
    points: 900,
    attack: 10,
  });
});
