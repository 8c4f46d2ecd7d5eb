import { Game } from '../../../../src';
import { autoplay } from '../../../../src/games/tetris/bot/autoplay';
import { Grandmaster } from '../../../../src/games/tetris/bot/grandmaster/Grandmaster';
import { HIDDEN_UNITS, Network } from '../../../../src/games/tetris/bot/grandmaster/Network';
import { NetworkEvaluator } from '../../../../src/games/tetris/bot/grandmaster/NetworkEvaluator';
import { INPUT_ROW_COUNT } from '../../../../src/games/tetris/bot/grandmaster/NetworkInput';
import { NetworkSearch } from '../../../../src/games/tetris/bot/grandmaster/NetworkSearch';
import { createMovePlan, getRootMoves } from '../../../../src/games/tetris/bot/search/RootMove';
import { SearchNode } from '../../../../src/games/tetris/bot/search/SearchNode';
import {
  getExpectedWait,
  getPiecesAfterCurrent,
  getPiecesAfterTurn,
  removeFromBag,
} from '../../../../src/games/tetris/bot/UpcomingPieces';
import { Grid } from '../../../../src/games/tetris/engine/Grid';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { withoutActions } from '../../../../src/games/tetris/engine/rules/RuleSet';
import { unpackPlacement } from '../../../../src/games/tetris/movegen/placement';
import { OPENERS } from '../../../../src/games/tetris/openers/book';
import { waysOf } from '../../../../src/games/tetris/openers/Opener';
import { createGameUnder } from '../../../support/ruleSets';
import { gameOn, landed, play, printOf, rowsOf, seen } from './support';

const network = Network.load();
const EFFORT = 1000;
const garbage = (rows: number, row: string) => `${row} `.repeat(rows);

function turnsOn(game: Game, count: number, bot = new Grandmaster(modernRules, network)) {
  return Array.from({ length: count }, () => play(game, bot.planMove(seen(game), EFFORT)!.keys));
}

test('the network has a row for every fact', () => {
  expect(network.inputWeights).toHaveLength(INPUT_ROW_COUNT * HIDDEN_UNITS);
});

describe('the bag', () => {
  test('is what a player would count, and gives away no order', () => {
    const game = new Game({ mode: 'zen', seed: 2 });
    for (let piece = 0; piece < 15; piece++) {
      const { bag } = game;
      game.apply('hardDrop');
      expect(bag).toContain(game.next[4]);
      expect(game.bag).toEqual(removeFromBag(bag, game.next[4]));
    }
  });

  test('shows its last piece', () => {
    expect(getPiecesAfterCurrent(seen(gameOn('', 'IOTSZJL'))).queue).toEqual([...'OTSZJL']);
  });

  test('says how long a piece may take', () => {
    expect(getExpectedWait('T', { queue: ['I', 'T'], bag: ['O'] })).toBe(1);
    expect(getExpectedWait('T', { queue: ['I'], bag: ['O', 'T', 'S'] })).toBe(2);
    expect(getExpectedWait('T', { queue: ['I'], bag: ['O', 'S'] })).toBe(6);
  });
});

test('it opens from the book', () => {
  const [{ kind, cells }] = turnsOn(gameOn('', 'JOLZSTI'), 1);
  const pictures = waysOf(OPENERS[0]).map(([picture]) => picture);
  const isIn = (picture: readonly string[]) =>
    cells.every(({ row, col }) => picture[row - Grid.HEIGHT + 4]?.[col] === kind);
  expect(pictures.some(isIn)).toBe(true);
});

test('alone it makes one perfect clear after another', () => {
  const game = new Game({ mode: 'zen', seed: 1 });
  autoplay(game, {
    strength: { goal: 'attack', effort: 8000, isLearned: true },
    pieces: 30,
    send: (key) => game.apply(key),
  });
  expect(game.tally.attack).toBeGreaterThanOrEqual(30);
});

test('it cancels a spike that would end it', () => {
  const game = gameOn(garbage(10, '#.########') + garbage(4, '########.#'), 'SIOZJL');
  game.apply({ garbage: 8 });
  expect(turnsOn(game, 1)[0].attack).toBe(4);
});

test('it digs its way down from a high stack', () => {
  const game = gameOn(
    ['#.########', '######.###', '###.######', '########.#'].map((row) => garbage(4, row)).join(''),
    '',
  );
  turnsOn(game, 12);
  expect(game.grid.garbageRows).toBeLessThanOrEqual(8);
});

test('on a high stack it clears its own rows too, to get at the garbage', () => {
  const board = rowsOf(`
    LLI.......
    ILIS......
    ILISS....J
    IIIZS....J
    IIZZ...ZJJ
    IIZLS.ZZOO
    IIZLSSZ.OO
    ${garbage(2, '#.########')}
    ${garbage(7, '#########.')}`);
  const game = gameOn('', 'JZJILO', { board, held: 'O', seed: 1 });
  turnsOn(game, 3);
  expect(game.grid.stackHeight).toBeLessThan(15);
});

test('under garbage each piece lands as planned, with no half turn if it has none, and the same again', () => {
  const rules = withoutActions(modernRules, 'half');
  const [first, second] = [1, 2].map(() => {
    const [game, bot] = [createGameUnder(rules, { seed: 6 }), new Grandmaster(rules, network)];
    return Array.from({ length: 24 }, (_, piece) => {
      if (piece % 9 === 4) game.grid.raise(piece % 10);
      const sight = seen(game);
      const plan = bot.planMove(sight, 400)!;
      const reachable = getRootMoves(sight).map(({ placement }) => printOf(unpackPlacement(placement)));
      expect(reachable).toContain(printOf(plan));
      expect(printOf(landed(play(game, plan.keys)))).toBe(printOf(plan));
      return printOf(plan);
    });
  });
  expect(second).toEqual(first);
});

test('a search that remembers the last turn gets further on the same effort', () => {
  const game = gameOn(garbage(3, '#.########'), 'TIOSZJL');
  game.apply('hold');
  game.apply('hardDrop');
  const turn = (search: NetworkSearch) => {
    const sight = seen(game);
    const openings = getRootMoves(sight);
    return createMovePlan(
      sight,
      openings[
        search.findBest(
          SearchNode.fromGameState(sight, 'attack'),
          openings,
          getPiecesAfterTurn(sight),
          EFFORT,
        )
      ],
      0,
    );
  };
  const judges = [new NetworkEvaluator(network), new NetworkEvaluator(network)];
  const [kept, fresh] = judges.map((judge) => new NetworkSearch(judge, modernRules));
  play(game, turn(kept).keys);
  const branches = jest.spyOn(NetworkSearch.prototype as unknown as { branch(): void }, 'branch');
  turn(fresh);
  const afresh = branches.mock.calls.length;
  branches.mockClear();
  turn(kept);
  expect(branches.mock.calls.length).toBeGreaterThan(afresh);
});
