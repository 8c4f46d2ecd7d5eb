import { LcrModel } from '../../../../src/games/lcr/model/LcrModel';
import type { LcrSetupInput } from '../../../../src/games/lcr/model/LcrSetup';
import { countAllChips } from '../../../../src/games/lcr/model/TableState';

const createGame = (setup: LcrSetupInput = {}) => new LcrModel({ players: ['Ann', 'Bo', 'Cy'], ...setup });

function createGameWithAnnOut(setup: LcrSetupInput = {}) {
  const game = createGame(setup);
  game.apply({ faces: 'CCC' });
  return game;
}

describe('a buy-in', () => {
  test('gives a player who is out the starting chips, and the total grows', () => {
    const game = createGameWithAnnOut();
    game.apply({ buy: 0 });
    expect(game.standing).toMatchObject({ chips: [3, 3, 3], pot: 3, seat: 1 });
  });

  test('is taken back by undo', () => {
    const game = createGameWithAnnOut();
    game.apply({ buy: 0 });
    game.apply('undo');
    expect(game.standing.chips).toEqual([0, 3, 3]);
    expect(game.standing.moneyEvents).toBeUndefined();
  });

  test.each([
    ['a player with chips', {}, { buy: 1 }, 'Bo still has chips'],
    ['an empty seat', {}, { buy: 3 }, 'no seat 3'],
    ['a table without buy-ins', { buyIns: 0 }, { buy: 0 }, 'allows no buy-ins'],
    ['a latecomer at a table without buy-ins', { buyIns: 0 }, { join: 'Di', after: 0 }, 'allows no buy-ins'],
    ['a latecomer whose name is taken', {}, { join: 'BO', after: 0 }, 'repeated'],
  ])('is refused for %s', (_, setup, command, reason) => {
    expect(() => createGameWithAnnOut(setup).apply(command)).toThrow(reason);
  });

  test('is limited for each player, and joining late counts as one', () => {
    const game = createGame({ buyIns: 1, winnersOnly: true });
    game.apply({ buy: 0 });
    game.apply({ buy: 1 });
    game.apply({ join: 'Di', after: 0 });
    expect(() => game.apply({ buy: 0 })).toThrow('Ann has reached the limit of 1 buy-in');
    expect(() => game.apply({ buy: 3 })).toThrow('Di has reached the limit');
  });

  test('is refused for a leaver who comes back during the same game', () => {
    const game = createGame({ winnersOnly: true });
    game.apply({ leave: 1 });
    expect(() => game.apply({ join: 'bo', after: 0 })).toThrow('Bo has left this game');
  });

  test('is refused in a game of rules version 1', () => {
    expect(() => new LcrModel({}, 1).apply({ join: 'Di', after: 0 })).toThrow('earlier lcr-tui');
  });

  test('stays when an earlier roll is edited', () => {
    const game = createGameWithAnnOut();
    game.apply({ buy: 0 });
    game.apply({ edit: 1, to: 'CCR' });
    expect(game.standing).toMatchObject({ chips: [3, 4, 3], pot: 2 });
  });

  test('is never dropped by an edit after which the rolls no longer fit', () => {
    const game = createGameWithAnnOut();
    game.apply({ faces: 'CC.' });
    game.apply({ faces: '...' });
    game.apply('roll');
    game.apply({ faces: '.' });
    game.apply({ buy: 0 });
    expect(() => game.apply({ edit: 2, to: 'C..' })).toThrow('would no longer fit');
    expect(countAllChips(game.standing)).toBe(12);
  });
});

describe('a latecomer', () => {
  test('rolls after the chosen player, and is paid by both neighbours', () => {
    const game = createGame();
    game.apply({ join: 'Di', after: 0 });
    game.apply({ faces: 'R..' });
    expect(game.currentPlayer.name).toBe('Di');
    game.apply({ faces: '...' });
    game.apply({ faces: 'L..' });
    expect(game.players.map(String)).toEqual([
      'Ann (2 chips)',
      'Bo (2 chips)',
      'Cy (3 chips)',
      'Di (5 chips)',
    ]);
  });

  test('can be the victim of a W, in the order of play', () => {
    const game = createGame({ rules: 'wild' });
    game.apply({ join: 'Di', after: 0 });
    game.apply({ faces: 'W..' });
    expect(game.victims).toEqual([3, 1, 2]);
  });

  test('has no seat after an undo', () => {
    const game = createGame();
    game.apply({ join: 'Di', after: 2 });
    game.apply('undo');
    expect(game.table.players).toEqual(['Ann', 'Bo', 'Cy']);
  });
});

describe('cashing out', () => {
  test("takes the leaver's chips out of the game", () => {
    const game = createGame();
    game.apply({ faces: 'RRC' });
    game.apply({ cashOut: 1, count: 5 });
    expect(countAllChips(game.standing)).toBe(4);
  });

  test('is refused for more chips than the leaver holds', () => {
    expect(() => createGame().apply({ cashOut: 1, count: 4 })).toThrow('Bo can cash out at most 3 chips');
  });

  test('with winners only may take chips that were won unseen, and the game goes on', () => {
    const game = createGame({ winnersOnly: true });
    game.apply({ cashOut: 1, count: 7 });
    expect(countAllChips(game.standing)).toBe(2);
    expect(game.isOver).toBe(false);
  });
});

test('a winners-only game takes no rolls', () => {
  expect(createGame({ winnersOnly: true }).apply('roll')).toEqual([]);
});
