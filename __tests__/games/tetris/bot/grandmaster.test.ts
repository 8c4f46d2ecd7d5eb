import { Game } from '../../../../src';
import { autoplay } from '../../../../src/games/tetris/bot/autoplay';
import { Grandmaster } from '../../../../src/games/tetris/bot/grandmaster/Grandmaster';
import { HIDDEN_UNITS, NeuralNet } from '../../../../src/games/tetris/bot/grandmaster/NeuralNet';
import { NeuralNetEvaluator } from '../../../../src/games/tetris/bot/grandmaster/NeuralNetEvaluator';
import { INPUT_ROW_COUNT } from '../../../../src/games/tetris/bot/grandmaster/NeuralNetInput';
import { NeuralNetSearch } from '../../../../src/games/tetris/bot/grandmaster/NeuralNetSearch';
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
import { getAllVariations } from '../../../../src/games/tetris/openers/Opener';
import { createGameUnder } from '../../../support/ruleSets';
import {
  createGameOn,
  formatPlacement,
  parseRows,
  playUntilLock,
  requireGameState,
  toPlacement,
} from './support';

const network = NeuralNet.load();
const EFFORT = 1000;
const repeatRow = (rows: number, row: string) => `${row} `.repeat(rows);

function playTurns(game: Game, count: number, bot = new Grandmaster(modernRules, network)) {
  return Array.from({ length: count }, () =>
    playUntilLock(game, bot.planMove(requireGameState(game), EFFORT)!.keys),
  );
}

test('the network has a row of weights for every input', () => {
  expect(network.inputWeights).toHaveLength(INPUT_ROW_COUNT * HIDDEN_UNITS);
});

describe('the bag', () => {
  test('holds what a player could count, and does not reveal the order', () => {
    const game = new Game({ mode: 'zen', seed: 2 });
    for (let piece = 0; piece < 15; piece++) {
      const { bag } = game;
      game.apply('hardDrop');
      expect(bag).toContain(game.next[4]);
      expect(game.bag).toEqual(removeFromBag(bag, game.next[4]));
    }
  });

  test('adds its last piece to the known queue', () => {
    expect(getPiecesAfterCurrent(requireGameState(createGameOn('', 'IOTSZJL'))).queue).toEqual([...'OTSZJL']);
  });

  test('gives the expected wait for a piece', () => {
    expect(getExpectedWait('T', { queue: ['I', 'T'], bag: ['O'] })).toBe(1);
    expect(getExpectedWait('T', { queue: ['I'], bag: ['O', 'T', 'S'] })).toBe(2);
    expect(getExpectedWait('T', { queue: ['I'], bag: ['O', 'S'] })).toBe(6);
  });
});

test('it starts with a book opener', () => {
  const [{ kind, cells }] = playTurns(createGameOn('', 'JOLZSTI'), 1);
  const pictures = getAllVariations(OPENERS[0]).map(([picture]) => picture);
  const matchesPicture = (picture: readonly string[]) =>
    cells.every(({ row, col }) => picture[row - Grid.HEIGHT + 4]?.[col] === kind);
  expect(pictures.some(matchesPicture)).toBe(true);
});

test('without an opponent it makes one perfect clear after another', () => {
  const game = new Game({ mode: 'zen', seed: 1 });
  autoplay(game, {
    strength: { goal: 'attack', effort: 8000, isLearned: true },
    pieces: 30,
    send: (key) => game.apply(key),
  });
  expect(game.tally.attack).toBeGreaterThanOrEqual(30);
});

test('it cancels an attack that would top it out', () => {
  const game = createGameOn(repeatRow(10, '#.########') + repeatRow(4, '########.#'), 'SIOZJL');
  game.apply({ garbage: 8 });
  expect(playTurns(game, 1)[0].attack).toBe(4);
});

test('it digs its way down from a high stack', () => {
  const game = createGameOn(
    ['#.########', '######.###', '###.######', '########.#'].map((row) => repeatRow(4, row)).join(''),
    '',
  );
  playTurns(game, 12);
  expect(game.grid.garbageRows).toBeLessThanOrEqual(8);
});

test('on a high stack it clears its own rows too, to get at the garbage', () => {
  const board = parseRows(`
    LLI.......
    ILIS......
    ILISS....J
    IIIZS....J
    IIZZ...ZJJ
    IIZLS.ZZOO
    IIZLSSZ.OO
    ${repeatRow(2, '#.########')}
    ${repeatRow(7, '#########.')}`);
  const game = createGameOn('', 'JZJILO', { board, held: 'O', seed: 1 });
  playTurns(game, 3);
  expect(game.grid.stackHeight).toBeLessThan(15);
});

test('with rising garbage and no half turns, each piece lands as planned and a second run is identical', () => {
  const rules = withoutActions(modernRules, 'half');
  const [first, second] = [1, 2].map(() => {
    const [game, bot] = [createGameUnder(rules, { seed: 6 }), new Grandmaster(rules, network)];
    return Array.from({ length: 24 }, (_, piece) => {
      if (piece % 9 === 4) game.grid.raise(piece % 10);
      const state = requireGameState(game);
      const plan = bot.planMove(state, 400)!;
      const reachable = getRootMoves(state).map(({ placement }) =>
        formatPlacement(unpackPlacement(placement)),
      );
      expect(reachable).toContain(formatPlacement(plan));
      expect(formatPlacement(toPlacement(playUntilLock(game, plan.keys)))).toBe(formatPlacement(plan));
      return formatPlacement(plan);
    });
  });
  expect(second).toEqual(first);
});

test('a search that remembers the last turn expands more nodes with the same effort', () => {
  const game = createGameOn(repeatRow(3, '#.########'), 'TIOSZJL');
  game.apply('hold');
  game.apply('hardDrop');
  const planTurn = (search: NeuralNetSearch) => {
    const state = requireGameState(game);
    const rootMoves = getRootMoves(state);
    return createMovePlan(
      state,
      rootMoves[
        search.findBest(
          SearchNode.fromGameState(state, 'attack'),
          rootMoves,
          getPiecesAfterTurn(state),
          EFFORT,
        )
      ],
      0,
    );
  };
  const evaluators = [new NeuralNetEvaluator(network), new NeuralNetEvaluator(network)];
  const [warmSearch, coldSearch] = evaluators.map((evaluator) => new NeuralNetSearch(evaluator, modernRules));
  playUntilLock(game, planTurn(warmSearch).keys);
  const expansions = jest.spyOn(NeuralNetSearch.prototype as unknown as { expandNode(): void }, 'expandNode');
  planTurn(coldSearch);
  const coldExpansions = expansions.mock.calls.length;
  expansions.mockClear();
  planTurn(warmSearch);
  expect(expansions.mock.calls.length).toBeGreaterThan(coldExpansions);
});
