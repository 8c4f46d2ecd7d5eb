import { type LCRCommand, LCRGame } from '../../../../src';
import { Random } from '../../../../src/core/Random';
import { LCR_RULES_VERSION } from '../../../../src/games/lcr/model/LCRGame';
import { PACKING_THRESHOLD } from '../../../../src/games/lcr/model/StateStack';

const TABLE = { players: [...'ABCDEFGHIJKLMNOPQRSTUVWX'], chips: 50, rules: 'wild', seed: 1 } as const;

/** Plays the start of a game that is known to be very long, with every kind of step, and notes each state. */
function longGame() {
  const game = new LCRGame(TABLE, LCR_RULES_VERSION, PACKING_THRESHOLD + 1);
  const random = Random.fromSeed(Number(process.env.SEED ?? 1), 'long game');
  const seen = [game.standing];
  const nextCommand = (): LCRCommand => {
    const { victims, standing, currentPlayer } = game;
    if (seen.length === 1 || (seen.length > 1000 && standing.gone?.length === 1 && victims.length === 0))
      return { leave: standing.seat };
    if (victims.length > 0) return { take: random.pick(victims) };
    if (random.below(50) === 0) return { chips: standing.chips, seat: standing.seat };
    return random.below(3) === 0 ? { faces: 'WWW'.slice(0, currentPlayer.diceDue) } : 'roll';
  };
  while (seen.length < 2500) {
    game.apply(nextCommand());
    seen.push(game.standing);
  }
  return { game, seen };
}

/** The same text for equal states, whatever the order of their keys. */
const textOf = (state: object) => JSON.stringify(Object.entries(state).sort(([a], [b]) => (a < b ? -1 : 1)));

test('a very long game keeps few whole states, and still has every one', () => {
  const { game, seen } = longGame();
  const settled = seen.filter(({ wilds }) => wilds === 0).map(textOf);
  expect(game.snapshot().past.length).toBeLessThan(1000);
  expect(game.recentStandings.map(textOf)).toEqual(settled.slice(-game.recentStandings.length));
  expect(game.standings.map(textOf)).toEqual(settled);
  expect(game.isCorrected).toBe(true);
});

test('a very long game undoes to its start and redoes to its end, also through a snapshot as JSON', () => {
  const { game, seen } = longGame();
  while (game.canUndo) game.apply('undo');
  expect(game.standing).toEqual(seen[0]);
  expect(game.snapshot().future.length).toBeLessThan(1000);
  const copy = new LCRGame(TABLE);
  copy.restore(JSON.parse(JSON.stringify(game.snapshot())));
  while (copy.canRedo) copy.apply('redo');
  expect(copy.standings.map(textOf)).toEqual(seen.filter(({ wilds }) => wilds === 0).map(textOf));
});

test('a game of unknown length is packed only once it passes the threshold', () => {
  const game = new LCRGame();
  for (let turn = 0; turn < PACKING_THRESHOLD; turn++) game.apply({ faces: '...' });
  expect(game.recentStandings).toHaveLength(PACKING_THRESHOLD + 1);
  game.apply({ faces: '...' });
  expect(game.recentStandings.length).toBeLessThan(1000);
  expect(game.standings).toHaveLength(PACKING_THRESHOLD + 2);
});
