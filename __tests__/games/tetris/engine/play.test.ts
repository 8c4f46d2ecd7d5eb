import fc from 'fast-check';
import { Game } from '../../../../src';
import { createGameWith, play } from '../../../support/boards';

/** Builds a well, and makes a tetris in it with the current piece, which must be an I. */
function makeTetris(game: Game, send = (keys: string): unknown => play(game, keys)) {
  game.grid.restore([...Array(4).fill('#########.'), '.#########']);
  send('cw wallRight hardDrop');
}

const TOWER = '....#.....\n'.repeat(20);

test('after a preset queue, pieces come in bags of seven, with five shown', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const game = createGameWith({ mode: 'zen', seed, queue: 'TT' });
      const dealt = Array.from({ length: 23 }, () => [game.piece!.kind, play(game, 'hardDrop')][0]).join('');
      const bags = dealt.slice(2).match(/.{7}/g)!;
      expect(dealt.slice(0, 2)).toBe('TT');
      expect(bags.map((bag) => [...bag].sort().join(''))).toEqual(Array(3).fill('IJLOSTZ'));
      expect(game.next).toHaveLength(5);
    }),
  );
});

test('Sprint ends at 40 lines, with a split every 10, on a clock that starts after the countdown', () => {
  const game = createGameWith({ mode: 'sprint', queue: 'I'.repeat(10), countdown: 1500 });
  for (let second = 1; second <= 10; second++) {
    game.advanceTo(1500 + second * 1001);
    makeTetris(game);
  }
  game.advanceTo(99_000);
  expect(game.ending).toBe('goal');
  expect(game.elapsed).toBe(10_010);
  expect(game.level).toBe(1);
  expect(game.tally.splits).toEqual([3003, 5005, 8008, 10_010]);
});

test.each([
  [false, 'goal'],
  [true, undefined],
])('Marathon at 150 lines, endless: %s', (endless, ending) => {
  const game = createGameWith({ mode: 'marathon', queue: 'I'.repeat(38), endless });
  for (let piece = 0; piece < 38; piece++) makeTetris(game);
  expect(game.ending).toEqual(ending);
  expect(game.level).toBe(16);
});

test('Ultra ends at two minutes exactly', () => {
  const game = createGameWith({ mode: 'ultra' });
  game.advanceTo(119_999);
  expect(game.isOver).toBe(false);
  game.advanceTo(200_000);
  expect(game.ending).toBe('time');
  expect(game.elapsed).toBe(120_000);
});

test('Dig keeps at most nine rows on the board, each with one hole, never above the last', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(10, 18), (seed, rows) => {
      const game = new Game({ mode: 'dig', seed, rows });
      for (let left = rows; left > 0; left--) {
        const garbage = game.grid.snapshot().filter((line) => line.includes('#'));
        expect(garbage.length).toEqual(Math.min(9, left));
        expect(game.rowsToDig).toEqual(left);
        garbage.forEach((line, row) => {
          expect(line.split('.').length).toBe(2);
          expect(line === garbage[row + 1]).toBe(false);
        });
        game.grid.restore([garbage[0].replace('.', 'I'), ...garbage.slice(1)]);
        play(game, 'hardDrop');
      }
      expect(game.ending).toBe('goal');
    }),
    { numRuns: 15 },
  );
});

describe('Zen', () => {
  test('undoes and redoes piece by piece, and deals the same pieces again', () => {
    const game = createGameWith({ mode: 'zen', seed: 9 });
    const view = () => [game.grid.toString(), game.piece!.kind, game.held, game.next, game.tally.score];
    const views = ['left hardDrop', 'hold hardDrop', 'cw hardDrop'].map(
      (keys) => [view(), play(game, keys)][0],
    );
    const last = view();
    for (const earlier of views.toReversed()) expect([play(game, 'undo'), view()][1]).toEqual(earlier);
    expect(play(game, 'undo')).toEqual([]);
    play(game, 'redo*3');
    expect(view()).toEqual(last);
    expect(game.wasHelped).toBe(true);
  });

  test('empties the board in place of losing', () => {
    const game = createGameWith({ mode: 'zen', queue: 'O', board: TOWER });
    play(game, 'hardDrop');
    expect(game.isOver).toBe(false);
    expect(game.tally.wipes).toBe(1);
    expect(game.grid.stackHeight).toBe(0);
    play(game, 'undo');
    expect(game.tally.wipes).toBe(0);
    expect(game.grid.stackHeight).toBe(20);
  });
});

test('the three ways to lose', () => {
  const lockOut = createGameWith({ mode: 'marathon', queue: 'O', board: TOWER });
  play(lockOut, 'hardDrop');
  const blockOut = createGameWith({ mode: 'marathon', queue: 'OO', board: '....#.....\n'.repeat(19) });
  play(blockOut, 'hardDrop');
  const pushOut = createGameWith({ mode: 'versus', queue: 'O', board: '#.........\n'.repeat(35) });
  pushOut.receive(8);
  pushOut.advanceTo(500);
  play(pushOut, 'hardDrop');
  expect(lockOut.ending).toBe('lockOut');
  expect(blockOut.ending).toBe('blockOut');
  expect(pushOut.ending).toBe('pushOut');
});

describe('garbage', () => {
  test('waits 500 ms, and rises on a lock that clears nothing, with one hole column for each attack', () => {
    const game = createGameWith({ mode: 'versus', queue: 'OO' });
    game.receive(3);
    game.advanceTo(499);
    play(game, 'hardDrop');
    expect(game.incoming).toBe(3);
    expect(game.grid.garbageRows).toBe(0);
    game.advanceTo(500);
    play(game, 'hardDrop');
    expect(game.incoming).toBe(0);
    expect(game.grid.garbageRows).toBe(3);
    expect(new Set(game.grid.snapshot().slice(-3)).size).toBe(1);
  });

  test('is cancelled before an attack is sent, and does not change the pieces', () => {
    const [game, calm] = [1, 2].map(() => createGameWith({ mode: 'versus', queue: 'I', seed: 4 }));
    game.receive(3);
    let events: ReturnType<typeof play> = [];
    makeTetris(game, (keys) => (events = play(game, keys)));
    expect(events.find(({ type }) => type === 'locked')).toMatchObject({ attack: 4, sent: 1 });
    expect(game.incoming).toBe(0);
    game.receive(2);
    game.advanceTo(500);
    play(game, 'hardDrop*3');
    play(calm, 'hardDrop*4');
    expect(game.next).toEqual(calm.next);
  });
});
