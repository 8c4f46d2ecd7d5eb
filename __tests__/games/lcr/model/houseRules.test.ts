import { InputError } from '../../../../src/core/errors';
import { parseHouseRules } from '../../../../src/games/lcr/model/houseRules';
import { createGameAt } from '../odds/support';

test.each([
  [' Standard ', 'standard'],
  ['WILD', 'wild'],
  ['dot_to_win', 'dot-to-win'],
  ['wild,dot-to-win', 'wild,dot-to-win'],
  ['Dot to win, WILD', 'wild,dot-to-win'],
  ['dot-to-win+wild', 'wild,dot-to-win'],
  ['wild dot to win', 'wild,dot-to-win'],
])('%j is parsed as %s', (text, name) => {
  expect(parseHouseRules(text)).toBe(name);
});

test.each(['', ',', 'poker', 'wild,poker', 'standard,wild', 'dot'])('%j is refused', (text) => {
  expect(() => parseHouseRules(text)).toThrow(InputError);
  expect(() => parseHouseRules(text)).toThrow(`not "${text}"`);
});

describe('under wild and dot-to-win together', () => {
  function getStateAfterRoll(chips: number[], faces: string) {
    const game = createGameAt({ chips, turn: 0, rules: 'wild,dot-to-win', pot: 2 });
    game.apply({ faces });
    return game.standing;
  }

  test.each(['...', 'W..', 'WW.', 'WWW'])('a sole holder wins by rolling %s', (faces) => {
    expect(getStateAfterRoll([3, 0, 0], faces).outcome).toEqual({ winner: 0 });
  });

  test('a sole holder who passes a chip and takes it back has not won', () => {
    const { chips, outcome } = getStateAfterRoll([3, 0, 0], 'RW.');
    expect(chips).toEqual([3, 0, 0]);
    expect(outcome).toBeUndefined();
  });

  test("taking the other players' last chip does not win yet", () => {
    const { chips, outcome } = getStateAfterRoll([3, 1, 0], 'W..');
    expect(chips).toEqual([4, 0, 0]);
    expect(outcome).toBeUndefined();
  });

  test('nobody wins if the last chip goes to the centre', () => {
    expect(getStateAfterRoll([1, 0, 0], 'C').outcome).toEqual({ winner: null });
  });
});
