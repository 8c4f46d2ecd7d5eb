import { Player } from '../../../../src/games/lcr/model/Player';

describe('Player', () => {
  test('rolls a die for each chip, three at most', () => {
    expect([0, 1, 3, 9].map((chips) => new Player('Ann', chips).diceDue)).toEqual([0, 1, 3, 3]);
  });

  test('adds the chips that it receives to its own', () => {
    const ann = new Player('Ann', 3);
    ann.receive(2);
    expect(ann.chips).toBe(5);
    expect(ann.toString()).toBe('Ann (5 chips)');
  });

  test('pays one chip at a time, and cannot pay without a chip', () => {
    const [ann, bo] = [new Player('Ann', 1), new Player('Bo', 0)];
    ann.payTo(bo);
    expect(`${ann} ${bo}`).toBe('Ann (0 chips) Bo (1 chips)');
    expect(() => ann.payTo(bo)).toThrow('Ann has no chip');
  });
});
