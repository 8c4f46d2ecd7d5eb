import { Random } from '../../../../src/core/Random';
import type { Face } from '../../../../src/games/lcr/model/Die';
import { LCRGame } from '../../../../src/games/lcr/model/LCRGame';
import { Player } from '../../../../src/games/lcr/model/Player';

const createGame = (chips = 3) =>
  new LCRGame(['Alice', 'Bob', 'Cedric'].map((name) => new Player(name, chips)));

/** Returns a new game after playing `rolls`, in which `-` is a turn with no dice. */
function playRolls(rolls: string) {
  const game = createGame();
  for (const roll of rolls.split(' ')) game.playTurn([...roll.replace('-', '')] as Face[]);
  return game;
}

const getChips = ({ players }: LCRGame) => players.map((player) => player.chips);

test.each([
  [0, 0],
  [1, 1],
  [2, 2],
  [3, 3],
  [5, 3],
])('a player rolls a die for each chip, and never more than three: %i chips, %i dice', (chips, dice) => {
  expect(createGame(chips).rollDice(Random.fromSeed(1, 'dice'))).toHaveLength(dice);
});

test('an L passes a chip to the player on the left', () => {
  expect(getChips(playRolls('L..'))).toEqual([2, 3, 4]);
});

test('an R passes a chip to the player on the right', () => {
  expect(getChips(playRolls('R..'))).toEqual([2, 4, 3]);
});

test('a C puts a chip in the pot', () => {
  const game = playRolls('C..');
  expect(getChips(game)).toEqual([2, 3, 3]);
  expect(game.pot.chips).toBe(1);
});

test('a dot does nothing', () => {
  expect(getChips(playRolls('...'))).toEqual([3, 3, 3]);
});

test('the turn moves to the next player, and from the last to the first', () => {
  expect(playRolls('...').currentPlayer.name).toBe('Bob');
  expect(playRolls('... ... ...').currentPlayer.name).toBe('Alice');
});

test('a player without chips still has a turn, and can be passed one', () => {
  expect(playRolls('CCC ... ...').currentPlayer.name).toBe('Alice');
  expect(getChips(playRolls('CCC ... ... - L..'))).toEqual([1, 2, 3]);
});

test('the game ends as soon as only one player has chips, and that player wins', () => {
  expect(playRolls('CCC').isOver).toBe(false);
  expect(playRolls('CCC').winner).toBeUndefined();
  expect(playRolls('CCC CCR').isOver).toBe(true);
  expect(playRolls('CCC CCR').winner?.name).toBe('Cedric');
});

test('toString shows the last roll and every player', () => {
  expect(String(playRolls('R..'))).toBe(
    'R  .  .  \nPlayers: Alice (2 chips) Bob (4 chips) Cedric (3 chips) ',
  );
});

test('a game with random dice ends, and every chip is with the winner or in the pot', () => {
  const [game, random] = [createGame(), Random.fromSeed(1, 'dice')];
  while (!game.isOver) game.playTurn(game.rollDice(random));
  expect(game.winner!.chips + game.pot.chips).toBe(9);
});
