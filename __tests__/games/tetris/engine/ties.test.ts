// Tests the order of things that are due at the same instant. Stored games depend on that order.
import { createGameWith, getPieceBottom, getPieceColumns, play } from '../../../support/boards';
import { BAR_FIRST_SEED, createMatch, deliverGarbage } from '../../../support/matches';

test('the time limit goes before a lock', () => {
  const game = createGameWith({ mode: 'ultra', queue: 'OOOOOOOO' });
  for (let ms = 9500; ms <= 119_500; ms += 10_000) {
    game.advanceTo(ms);
    game.grid.restore([]);
  }
  play(game, 'hardDrop floor');
  const { pieces } = game.tally;
  expect(game.advanceTo(120_000)).toEqual([{ type: 'over', ending: 'time' }]);
  expect(game.tally.pieces).toBe(pieces);
});

test('auto-repeat goes before gravity', () => {
  // The O can pass over the tower only before it falls a row.
  const game = createGameWith({ mode: 'marathon', queue: 'O', board: '..#.......\n'.repeat(19) });
  game.apply({ das: 1000, arr: 500, softDrop: 20 });
  play(game, '+left');
  game.advanceTo(1000);
  expect(getPieceColumns(game)).toEqual([2, 3]);
  expect(getPieceBottom(game)).toBe(0);
});

test('auto-repeat goes before the lock', () => {
  const game = createGameWith({ mode: 'marathon', queue: 'OO' });
  game.apply({ das: 500, arr: 500, softDrop: 20 });
  play(game, 'floor +left');
  game.advanceTo(500);
  expect(game.tally.pieces).toBe(0);
  expect(getPieceColumns(game)).toEqual([2, 3]);
});

test('the lock goes before a command', () => {
  const game = createGameWith({ mode: 'marathon', queue: 'OO' });
  play(game, 'floor');
  game.advanceTo(500);
  play(game, 'left');
  expect(game.grid.toString()).toBe('....OO....\n....OO....');
});

describe('in a match', () => {
  test('under rules version 1, seat 0 wins if both boards top out at once', () => {
    const match = createMatch({ rounds: 1 }, 1);
    match.advanceTo(1_000_000);
    expect(match.games.map(({ isOver }) => isOver)).toEqual([true, true]);
    expect(match.state.wins).toEqual([1, 0]);
  });

  function withTetrisesReady() {
    const match = createMatch({ seed: BAR_FIRST_SEED });
    match.advanceTo(1500);
    for (const seat of [0, 1] as const) {
      match.games[seat].grid.restore([...Array(4).fill('#########.'), '.#########']);
      for (const command of ['cw', 'wallRight', 'floor'] as const) match.apply({ seat, command });
    }
    return match;
  }

  test('both boards advance to an instant before its attacks are delivered', () => {
    const match = withTetrisesReady();
    match.advanceTo(2000);
    deliverGarbage(match);
    expect(match.games.map(({ incoming }) => incoming)).toEqual([4, 4]);
  });

  test('what an attack has cancelled is not sent', () => {
    const match = withTetrisesReady();
    match.games[0].apply({ garbage: 3 });
    match.apply({ seat: 0, command: 'hardDrop' });
    deliverGarbage(match);
    expect(match.games.map(({ incoming }) => incoming)).toEqual([0, 1]);
  });
});

test('garbage does not rise on a lock that clears', () => {
  const game = createGameWith({ mode: 'versus', queue: 'IO', board: '###....###\n.#########' });
  game.receive(2);
  game.advanceTo(600);
  play(game, 'hardDrop');
  expect(game.grid.toString()).toBe('.#########');
  expect(game.incoming).toBe(2);
});
