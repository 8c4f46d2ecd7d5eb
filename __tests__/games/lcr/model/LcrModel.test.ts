import fc from 'fast-check';
import { type LCRCommand, LCRGame, type Table } from '../../../../src';
import { playEntry } from '../../../../src/core/Model';
import { sum } from '../../../../src/core/numbers';
import { findRichestVictim, HOUSE_RULE_NAMES } from '../../../../src/games/lcr/model/houseRules';
import { LCRGame as Rules } from '../../../../src/games/lcr/model/LCRGame';
import { getDefaultNames } from '../../../../src/games/lcr/parsing';
import { anyLog } from '../../../support/boards';
import { expectDeterministicModel } from '../../../support/determinism';

/** Returns a new game after playing `rolls`, in which `-` is a turn with no dice. */
function playRolls(rolls: string, table: Partial<Table> = {}) {
  const game = new LCRGame(table);
  for (const faces of rolls.split(' ')) game.apply({ faces: faces.replace('-', '') });
  return game;
}

/** Formats the table as `2 >4 3 pot 0`, with `>` before the seat that rolls next. */
const formatTable = ({ standing: { chips, seat, pot } }: LCRGame) =>
  `${chips.map((count, index) => (index === seat ? '>' : '') + count).join(' ')} pot ${pot}`;

test('the library calls the model LCRGame', () => {
  expect(LCRGame.name).toBe('LCRGame');
});

test('the model rolls, plays and prints each turn with the class that holds the rules', () => {
  const spies = (['rollDice', 'playTurn', 'toString'] as const).map((name) =>
    jest.spyOn(Rules.prototype, name),
  );
  const game = new LCRGame();
  game.apply('roll');
  game.toString();
  for (const spy of spies) {
    expect(spy).toHaveBeenCalledTimes(1);
    spy.mockRestore();
  }
});

describe('standard rules', () => {
  test.each([
    ['R pays the next seat', 'R..', '2 >4 3 pot 0'],
    ['L pays the previous seat', 'L..', '2 >3 4 pot 0'],
    ['C pays the pot', 'CC.', '1 >3 3 pot 2'],
    ['a player without chips still has a turn, and can be passed one', 'CCC ... ... - L..', '1 2 >3 pot 3'],
  ])('%s', (_, rolls, table) => {
    expect(formatTable(playRolls(rolls))).toBe(table);
  });

  test('with two players, both L and R pay the other player', () => {
    expect(formatTable(playRolls('LR.', { players: ['Ann', 'Bo'] }))).toBe('1 >5 pot 0');
  });

  test('the game ends as soon as only one player holds chips', () => {
    const game = playRolls('CCC CCR');
    expect(game.winner?.name).toBe('Cedric');
    expect(game.apply('roll')).toEqual([]);
    expect(String(game)).toBe('C  C  R  \nPlayers: Alice (0 chips) Bob (0 chips) Cedric (4 chips) ');
  });

  test('a roll that does not fit throws an error that names the roll and the player, and changes nothing', () => {
    const game = new LCRGame({ dice: ['R.'] });
    expect(() => game.apply('roll')).toThrow('The roll "R." has 2 faces, but Alice rolls 3 dice.');
    expect(() => game.apply({ faces: 'W..' })).toThrow('a face that these dice lack');
    expect(game.canUndo).toBe(false);
  });
});

describe('dot-to-win', () => {
  const table = { players: ['Ann', 'Bo'], chips: 1, rules: 'dot-to-win' } as const;

  test('the sole holder wins by rolling only dots on their own turn', () => {
    expect(playRolls('C', table).isOver).toBe(false);
    expect(playRolls('C .', table).winner?.name).toBe('Bo');
    expect(formatTable(playRolls('R L.', table))).toBe('>1 1 pot 0');
  });

  test('nobody wins if the last chip goes to the centre', () => {
    expect(playRolls('C C', table).standing).toMatchObject({ outcome: { winner: null }, pot: 2 });
  });
});

describe('wild', () => {
  const table = { rules: 'wild' } as const;

  test('L, C and R are paid first, and then the roller picks a victim for each W', () => {
    const game = playRolls('WRW', table);
    expect(formatTable(game)).toBe('>2 4 3 pot 0');
    expect(game.victims).toEqual([1, 2]);
    expect(game.apply('roll')).toEqual([]);
    game.apply({ take: 2 });
    game.apply({ take: 1 });
    expect(formatTable(game)).toBe('4 >3 2 pot 0');
  });

  test('three Ws take the pot, and play goes on', () => {
    expect(formatTable(playRolls('CC. WWW', table))).toBe('1 5 >3 pot 0');
  });

  test('a W with only one possible victim is spent automatically', () => {
    expect(formatTable(playRolls('CCC W..', table))).toBe('0 4 >2 pot 3');
  });

  test('autoplay takes from the richest player, and on a tie from the player who plays soonest', () => {
    expect(findRichestVictim([5, 1, 2, 4], 1)).toBe(0);
    expect(findRichestVictim([4, 9, 2, 4], 1)).toBe(3);
  });
});

describe('undo', () => {
  test('restores the generator, so rolling again gives the same faces', () => {
    const game = new LCRGame({ seed: 5 });
    const first = game.apply('roll');
    game.apply('undo');
    expect(game.apply('roll')).toEqual(first);
  });

  test('takes back a roll together with the empty turns after it, and redo plays both', () => {
    const game = playRolls('CCC ... C.. -');
    game.apply('undo');
    expect(formatTable(game)).toBe('0 3 >3 pot 3');
    game.apply('redo');
    expect(formatTable(game)).toBe('0 >3 2 pot 4');
  });
});

test.each([
  [{ players: ['Ann'] }, '2 to 50 players'],
  [{ players: ['Ann', 'ANN'] }, '"ANN" is repeated'],
  [{ players: ['Ann', 'x'.repeat(41)] }, 'at most 40 characters'],
  [{ players: ['Ann', '\x1b[31mBo'] }, 'control character'],
  [{ chips: 2.5 }, 'from 1 to 50'],
])('the table %j is refused', (table, message) => {
  expect(() => new LCRGame(table)).toThrow(message);
});

describe('any game', () => {
  const tableArbitrary = fc.record({
    players: fc.integer({ min: 2, max: 6 }).map(getDefaultNames),
    chips: fc.integer({ min: 1, max: 4 }),
    rules: fc.constantFrom(...HOUSE_RULE_NAMES),
    seed: fc.nat(),
  });
  const logArbitrary = anyLog(
    fc.oneof(
      fc.constantFrom<LCRCommand>('roll', 'roll', 'roll', 'roll', 'undo', 'redo'),
      fc.record({ take: fc.nat(5) }),
    ),
  );

  test('satisfies the contract of a game model', () => {
    fc.assert(
      fc.property(tableArbitrary, logArbitrary, fc.nat(), (table, log, cut) =>
        expectDeterministicModel(() => new LCRGame(table), log, cut),
      ),
    );
  });

  test('never creates or loses a chip', () => {
    fc.assert(
      fc.property(tableArbitrary, logArbitrary, (table, log) => {
        const game = new LCRGame(table);
        for (const entry of log) {
          playEntry(game, entry);
          expect(sum(game.standing.chips) + game.pot.chips).toBe(table.players.length * table.chips);
        }
      }),
    );
  });
});
