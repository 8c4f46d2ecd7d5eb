import { type LCRCommand, LCRGame } from '../../../../src';
import { Random } from '../../../../src/core/Random';
import { LCR_RULES_VERSION } from '../../../../src/games/lcr/model/LcrModel';
import { PACKING_THRESHOLD } from '../../../../src/games/lcr/model/StateStack';

const SETUP = { players: [...'ABCDEFGHIJKLMNOPQRSTUVWX'], chips: 50, rules: 'wild', seed: 1 } as const;

/** Plays the start of a game that is known to be very long, with every kind of step, and collects each state. */
function playLongGame() {
  const game = new LCRGame(SETUP, LCR_RULES_VERSION, PACKING_THRESHOLD + 1);
  const random = Random.fromSeed(Number(process.env.SEED ?? 1), 'long game');
  const states = [game.standing];
  const getNextCommand = (): LCRCommand => {
    const { victims, standing, currentPlayer } = game;
    if (states.length === 1 || (states.length > 1000 && standing.gone?.length === 1 && victims.length === 0))
      return { leave: standing.seat };
    if (victims.length > 0) return { take: random.pick(victims) };
    if (random.below(50) === 0) return { chips: standing.chips, seat: standing.seat };
    return random.below(3) === 0 ? { faces: 'WWW'.slice(0, currentPlayer.diceDue) } : 'roll';
  };
  while (states.length < 2500) {
    game.apply(getNextCommand());
    states.push(game.standing);
  }
  return { game, seen: states };
}

/** Returns the same text for equal states, whatever the order of their keys. */
const serialise = (state: object) =>
  JSON.stringify(Object.entries(state).sort(([a], [b]) => (a < b ? -1 : 1)));

test('a very long game stores few unpacked states, and can still list every state', () => {
  const { game, seen: states } = playLongGame();
  const completedTurns = states.filter(({ wilds }) => wilds === 0).map(serialise);
  expect(game.snapshot().past.length).toBeLessThan(1000);
  expect(game.recentStandings.map(serialise)).toEqual(completedTurns.slice(-game.recentStandings.length));
  expect(game.standings.map(serialise)).toEqual(completedTurns);
  expect(game.isCorrected).toBe(true);
});

test('a very long game undoes to its start and redoes to its end, also through a snapshot as JSON', () => {
  const { game, seen: states } = playLongGame();
  while (game.canUndo) game.apply('undo');
  expect(game.standing).toEqual(states[0]);
  expect(game.snapshot().future.length).toBeLessThan(1000);
  const copy = new LCRGame(SETUP);
  copy.restore(JSON.parse(JSON.stringify(game.snapshot())));
  while (copy.canRedo) copy.apply('redo');
  expect(copy.standings.map(serialise)).toEqual(states.filter(({ wilds }) => wilds === 0).map(serialise));
});

test('a game of unknown length is packed only once it passes the threshold', () => {
  const game = new LCRGame();
  for (let turn = 0; turn < PACKING_THRESHOLD; turn++) game.apply({ faces: '...' });
  expect(game.recentStandings).toHaveLength(PACKING_THRESHOLD + 1);
  game.apply({ faces: '...' });
  expect(game.recentStandings.length).toBeLessThan(1000);
  expect(game.standings).toHaveLength(PACKING_THRESHOLD + 2);
});
