import { Game } from '../../../../src';
import { Preferences } from '../../../../src/core/Preferences';
import { planWithHeuristics } from '../../../../src/games/tetris/bot/search/HeuristicSearch';
import { getRootMoves } from '../../../../src/games/tetris/bot/search/RootMove';
import { PIECE_TYPES } from '../../../../src/games/tetris/engine/geometry';
import { unpackPlacement } from '../../../../src/games/tetris/movegen/placement';
import type { TbpMove } from '../../../../src/games/tetris/tbp/messages';
import { fromTbpMove, planSuggestedMove, toTbpMove } from '../../../../src/games/tetris/tbp/moves';
import { resolveOutsideBot } from '../../../../src/games/tetris/tbp/outsideBots';
import {
  applyPlay,
  findNewPieces,
  fromStartMessage,
  toGameState,
  toStartMessage,
  toTbpPosition,
} from '../../../../src/games/tetris/tbp/TbpPosition';
import { SearchEffortEstimator } from '../../../../src/games/tetris/tbp/TbpServer';
import {
  createGameOn,
  formatPlacement,
  getMarkedCells,
  playUntilLock,
  requireGameState,
} from '../bot/support';

const createMove = (type: string, orientation: string, x: number, y: number, spin = 'none') =>
  ({ location: { type, orientation, x, y }, spin }) as TbpMove;

test.each([
  ['I', 'north', 1, 0, 'xxxx......'],
  ['I', 'south', 2, 0, 'xxxx......'],
  ['I', 'east', 0, 2, 'x......... x......... x......... x.........'],
  ['I', 'west', 0, 1, 'x......... x......... x......... x.........'],
  ['O', 'north', 0, 0, 'xx........ xx........'],
  ['O', 'east', 0, 1, 'xx........ xx........'],
  ['O', 'south', 1, 1, 'xx........ xx........'],
  ['O', 'west', 1, 0, 'xx........ xx........'],
  ['T', 'east', 0, 1, 'x......... xx........ x.........'],
  ['L', 'south', 1, 1, 'xxx....... x.........'],
  ['J', 'west', 1, 1, '.x........ .x........ xx........'],
  ['S', 'north', 1, 0, '.xx....... xx........'],
  ['Z', 'east', 0, 1, '.x........ xx........ x.........'],
] as const)('%s %s at %i, %i is where the protocol says', (kind, orientation, x, y, picture) => {
  expect(formatPlacement(fromTbpMove(createMove(kind, orientation, x, y)))).toBe(
    formatPlacement({ kind, cells: getMarkedCells(picture, 'x'), spin: 'none' }),
  );
});

test.each(PIECE_TYPES)('every placement of the %s converts to a move and back', (kind) => {
  for (const { placement } of getRootMoves(requireGameState(createGameOn('', kind + kind)))) {
    const landing = unpackPlacement(placement);
    expect(formatPlacement(fromTbpMove(toTbpMove(landing)))).toBe(formatPlacement(landing));
  }
});

test("through a whole game, a start message and the plays after it match the engine's state", () => {
  const game = new Game({ mode: 'zen', seed: 4 });
  for (let piece = 0; piece < 120; piece++) {
    const sight = requireGameState(game);
    const told = fromStartMessage(game.rules, toStartMessage(toTbpPosition(sight)));
    // The protocol has no clock, and says only whether a back-to-back chain has begun.
    expect(toGameState(told)).toEqual({
      ...sight,
      attackMultiplier: undefined,
      backToBackChain: Math.min(1, sight.backToBackChain),
    });
    const plan = planWithHeuristics(sight, { goal: 'attack', effort: 400 })!;
    playUntilLock(game, plan.keys);
    const pieces = findNewPieces(toTbpPosition(requireGameState(game)), applyPlay(told, plan));
    expect(pieces).toEqual(game.next.slice(plan.hold && !sight.held ? -2 : -1));
  }
});

describe('a suggested move', () => {
  const SLOT = '##........ #...###### ##.#######';

  test('is reached with its spin', () => {
    const game = createGameOn(SLOT, 'TI');
    const { clear } = playUntilLock(
      game,
      planSuggestedMove([createMove('T', 'south', 2, 1, 'full')], requireGameState(game)).plan.keys,
    );
    expect(clear).toMatchObject({ spin: 'full', lines: 2 });
  });

  test('uses hold only for another type of piece', () => {
    expect(
      planSuggestedMove([createMove('I', 'north', 1, 0)], requireGameState(createGameOn('', 'TI'))).plan.hold,
    ).toBe(true);
    expect(
      planSuggestedMove([createMove('I', 'north', 1, 0)], requireGameState(createGameOn('', 'II'))).plan.hold,
    ).toBe(false);
  });

  test('is impossible with a piece that is not available, or in a closed cavity', () => {
    expect(() =>
      planSuggestedMove([createMove('O', 'north', 0, 0)], requireGameState(createGameOn('', 'TIO'))),
    ).toThrow('impossible');
    expect(() =>
      planSuggestedMove(
        [createMove('I', 'north', 1, 0)],
        requireGameState(createGameOn('#########. ....######', 'I')),
      ),
    ).toThrow('impossible');
  });

  test('that only a used hold prevents does not forfeit, and the piece is dropped', () => {
    const game = createGameOn('', 'TI');
    game.apply('hold');
    const { plan, move: played } = planSuggestedMove(
      [createMove('T', 'north', 1, 0)],
      requireGameState(game),
    );
    expect(plan.keys).toEqual(['hardDrop']);
    expect(played).toBeUndefined();
  });
});

test('the built-in bot learns to use the time that its host gives, and no more', () => {
  const budget = new SearchEffortEstimator();
  for (let turn = 0; turn < 30; turn++) {
    budget.recordSearch(budget.effort, budget.effort / 500);
    budget.recordWait(100);
  }
  expect(budget.effort / 500).toBeGreaterThan(80);
  expect(budget.effort / 500).toBeLessThan(100);
});

test.each([
  ['./target/release/cold-clear-2 --config a.json', 'cold-clear-2'],
  ['python3 -u bots/mine.py weights/best.bin', 'mine'],
  ['TOKEN=a.b misamino', 'misamino'],
  ['"C:\\My Bots\\zetris.exe"', 'zetris'],
])('the bot of %s is called %s', (command, name) => {
  expect(resolveOutsideBot(new Preferences(), command)).toEqual({ name, command });
});
