import { Random } from '../../../../src/core/Random';
import { Die, WILD_FACES } from '../../../../src/games/lcr/model/Die';

describe('Die', () => {
  /** Rolls a die many times, and returns the share of the rolls that showed `face`. */
  function measureShare(die: Die, face: string) {
    const random = Random.fromSeed(1, 'test');
    const rolls = Array.from({ length: 60_000 }, () => die.roll(random));
    return rolls.filter((rolled) => rolled === face).length / rolls.length;
  }

  test('shows L, C and R once in six each, and a dot otherwise', () => {
    for (const face of 'LCR') expect(measureShare(new Die(), face)).toBeCloseTo(1 / 6);
    expect(measureShare(new Die(), '.')).toBeCloseTo(3 / 6);
    expect(measureShare(new Die(), 'W')).toBe(0);
  });

  test('a wild die has a W in place of one dot', () => {
    for (const face of 'LCRW') expect(measureShare(new Die(WILD_FACES), face)).toBeCloseTo(1 / 6);
    expect(measureShare(new Die(WILD_FACES), '.')).toBeCloseTo(2 / 6);
  });

  test('knows which faces it has', () => {
    expect(new Die().hasFace('L')).toBe(true);
    expect(new Die().hasFace('W')).toBe(false);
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
