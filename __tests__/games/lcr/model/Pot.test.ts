import { Player } from '../../../../src/games/lcr/model/Player';
import { Pot } from '../../../../src/games/lcr/model/Pot';

test('a Pot collects chips, and gives them all up at once', () => {
  const pot = new Pot(2);
  new Player('Ann', 1).payTo(pot);
  expect([String(pot), pot.empty(), pot.chips]).toEqual(['Pot (3 chips)', 3, 0]);
});
