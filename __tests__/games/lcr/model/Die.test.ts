import { Random } from '../../../../src/core/Random';
import { Die, WILD_FACES } from '../../../../src/games/lcr/model/Die';

describe('Die', () => {
  const getCountsPerSixRolls = (die: Die) => {
    const random = Random.fromSeed(1, 'test');
    const faces = Array.from({ length: 12_000 }, () => die.roll(random));
    return [...'LCRW.'].map(
      (face) => Math.round(faces.filter((rolled) => rolled === face).length / 200) / 10,
    );
  };

  test('shows L, C and R once in six each, and a dot otherwise', () => {
    getCountsPerSixRolls(new Die()).forEach((share, face) =>
      expect(Math.abs(share - [1, 1, 1, 0, 3][face])).toBeLessThan(0.15),
    );
  });

  test('a wild die has a W in place of one dot', () => {
    getCountsPerSixRolls(new Die(WILD_FACES)).forEach((share, face) =>
      expect(Math.abs(share - [1, 1, 1, 1, 2][face])).toBeLessThan(0.15),
    );
  });

  test('accepts a typed roll only if the player could have rolled it', () => {
    const ann = { name: 'Ann', diceDue: 2 };
    expect(new Die().parseRoll('L.', ann)).toEqual(['L', '.']);
    expect(() => new Die().parseRoll('LW', ann)).toThrow('a face that these dice lack');
    expect(() => new Die().parseRoll('L', ann)).toThrow('Ann rolls 2 dice');
  });

  test('prints as the face that it last rolled', () => {
    const die = new Die(['R']);
    expect(String(die)).toBe('.');
    expect(die.roll(Random.fromSeed(1, 'test'))).toBe('R');
    expect(String(die)).toBe('R');
  });
});
