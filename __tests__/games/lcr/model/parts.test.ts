import { Random } from '../../../../src/core/Random';
import { Die, WILD_FACES } from '../../../../src/games/lcr/model/Die';
import { Player } from '../../../../src/games/lcr/model/Player';
import { Pot } from '../../../../src/games/lcr/model/Pot';

describe('Die', () => {
  const sixths = (die: Die) => {
    const random = Random.fromSeed(1, 'test');
    const faces = Array.from({ length: 12_000 }, () => die.roll(random));
    return [...'LCRW.'].map((face) => Math.round(faces.filter((one) => one === face).length / 200) / 10);
  };

  test('shows L, C and R once in six each, and a dot otherwise', () => {
    sixths(new Die()).forEach((share, face) =>
      expect(Math.abs(share - [1, 1, 1, 0, 3][face])).toBeLessThan(0.15),
    );
  });

  test('a wild die has a W in place of one dot', () => {
    sixths(new Die(WILD_FACES)).forEach((share, face) =>
      expect(Math.abs(share - [1, 1, 1, 1, 2][face])).toBeLessThan(0.15),
    );
  });

  test('reads as the face that it last showed', () => {
    const die = new Die(['R']);
    expect([String(die), die.roll(Random.fromSeed(1, 'test')), String(die)]).toEqual(['.', 'R', 'R']);
  });
});

describe('Player', () => {
  test('rolls a die for each chip, three at most', () => {
    expect([0, 1, 3, 9].map((chips) => new Player('Ann', chips).diceDue)).toEqual([0, 1, 3, 3]);
  });

  test('pays one chip at a time, and never one that they lack', () => {
    const [ann, bo] = [new Player('Ann', 1), new Player('Bo', 0)];
    ann.payTo(bo);
    expect(`${ann} ${bo}`).toBe('Ann (0 chips) Bo (1 chips)');
    expect(() => ann.payTo(bo)).toThrow('Ann has no chip');
  });
});

test('a Pot gathers chips, and gives them all up at once', () => {
  const pot = new Pot(2);
  new Player('Ann', 1).payTo(pot);
  expect([String(pot), pot.empty(), pot.chips]).toEqual(['Pot (3 chips)', 3, 0]);
});
