import { Player } from '../../../../src/games/lcr/model/Player';
import { Pot } from '../../../../src/games/lcr/model/Pot';

test('a Pot collects chips, and gives them all up at once', () => {
  const pot = new Pot();
  pot.receive(2);
  new Player('Ann', 1).payTo(pot);
  expect(String(pot)).toBe('Pot (3 chips)');
  expect(pot.empty()).toBe(3);
  expect(pot.chips).toBe(0);
});
