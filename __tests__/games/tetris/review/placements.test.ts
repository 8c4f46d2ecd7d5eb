import { join } from 'node:path';
import { findGameType } from '../../../../src/cli/program';
import type { PieceType } from '../../../../src/games/tetris/engine/geometry';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { type GameState, getGameState, getGoal } from '../../../../src/games/tetris/movegen/GameState';
import {
  getLockResult,
  type RecordedPlacement,
  type ReviewInput,
} from '../../../../src/games/tetris/replays/placements';
import { getPlayedPieces, type TetrisReplay } from '../../../../src/games/tetris/replays/playedPieces';
import { createReviewInput } from '../../../../src/games/tetris/review/replayInput';
import { createRetryGame } from '../../../../src/games/tetris/review/retry';
import { selectReviewTarget } from '../../../../src/games/tetris/review/ReviewTarget';
import { formatFinesseSummary } from '../../../../src/games/tetris/review/reviewText';
import { readFinishedGame } from '../../../../src/storage/gameFile';
import { runReview } from '../../../support/coach';
import { createGameOn, getMarkedCells, parseRows, playUntilLock, requireGameState } from '../bot/support';

const readSample = (name: string) =>
  readFinishedGame(join(__dirname, '../../../samples', `${name}.jsonl`), findGameType) as TetrisReplay;

/** Creates a state in which the first piece of `queue` has just spawned. Only `#` is filled. */
function createState(picture: string, queue: string, overrides: Partial<GameState> = {}): GameState {
  return {
    board: parseRows(picture.replace(/[A-Z]/g, '.')).filter((row) => row.includes('#')),
    pose: requireGameState(createGameOn('', queue)).pose,
    next: [...queue.slice(1)] as PieceType[],
    held: null,
    canHold: true,
    combo: -1,
    backToBackChain: 0,
    rules: modernRules,
    incoming: 0,
    remaining: null,
    ...overrides,
  };
}

/** Creates a placement of the first piece of `queue`, on the cells that are marked with its letter. */
function createPlacement(queue: string, picture: string): RecordedPlacement {
  const kind = queue[0] as PieceType;
  return {
    state: createState(picture, queue),
    played: { kind, cells: getMarkedCells(picture, kind), spin: 'none' },
  };
}

const createInput = (goal: ReviewInput['goal'], pieces: RecordedPlacement[]): ReviewInput => ({
  goal,
  rounds: 1,
  players: [{ name: 'Ann', isPerson: true, pieces }],
});

describe('a hand-written list of placements', () => {
  const pieces = [
    createPlacement(
      'OOJILS',
      `#######OO.
       #######OO.
       #########.
       #########.`,
    ),
    createPlacement(
      'OJILSZ',
      `........OO
       ........OO
       #########.
       #########.
       #########.
       #########.`,
    ),
  ];

  test('is reviewed without a replay', async () => {
    const target = selectReviewTarget(createInput('attack', pieces));
    const mistakes = await runReview(target.pieces, target.goal);
    expect(mistakes).toMatchObject([{ index: 1, reason: 'It blocked the well.' }]);
  });

  const sprint = pieces.map((piece) => ({ ...piece, state: { ...piece.state, remaining: 20 } }));

  test('has no timing unless its pieces have times', () => {
    expect(selectReviewTarget(createInput('lines', sprint)).timing).toBeUndefined();
  });

  test('with times but no keys says that the keys were not recorded', () => {
    const { timing } = selectReviewTarget(
      createInput(
        'lines',
        sprint.map((piece) => ({ ...piece, ms: 700 })),
      ),
    );
    expect(timing?.medianMs).toBe(700);
    expect(formatFinesseSummary(timing!)).toBe('The keys were not recorded.');
  });
});

describe('a retry from a hand-written position', () => {
  const WELL = '#......... ' + '#########. '.repeat(4);
  const TETRIS = ['cw', 'wallRight', 'hardDrop'] as const;

  test('shows what the player saw', () => {
    const state = createState(WELL, 'IOJLSZ', { held: 'T', combo: 1, backToBackChain: 1, incoming: 3 });
    expect(getGameState(createRetryGame({ state }, 'attack'))).toMatchObject(state);
  });

  test('keeps back-to-back and the combo', () => {
    const game = createRetryGame(
      { state: createState(WELL, 'IOJLSZ', { combo: 1, backToBackChain: 1 }) },
      'attack',
    );
    expect(playUntilLock(game, TETRIS).clear).toMatchObject({ lines: 4, backToBack: true, combo: 2 });
  });

  test('raises the garbage that was waiting, and can undo', () => {
    const game = createRetryGame({ state: createState('', 'OIJLSZ', { incoming: 3 }) }, 'attack');
    playUntilLock(game, ['hardDrop']);
    expect(game.grid.garbageRows).toBe(3);
    game.apply('undo');
    expect(game.incoming).toBe(3);
  });

  test('deals the later pieces after the previews, and then goes on', () => {
    const game = createRetryGame({ state: createState('', 'OI'), laterPieces: ['Z', 'Z'] }, 'attack');
    const dealt = Array.from({ length: 5 }, () => playUntilLock(game, ['hardDrop']).kind);
    expect(dealt.slice(0, 4)).toEqual(['O', 'I', 'Z', 'Z']);
    expect(game.isOver).toBe(false);
  });

  test.each([
    ['lines', 4, 'goal'],
    ['lines', 5, undefined],
    ['garbage', 5, undefined],
    ['garbage', 12, undefined],
    ['garbage', null, undefined],
  ] as const)('for %s, with %s remaining, has that goal', (goal, remaining, ending) => {
    const game = createRetryGame({ state: createState(WELL, 'IOJLSZ', { remaining }) }, goal);
    expect(getGoal(game)).toBe(goal);
    expect(requireGameState(game).remaining).toBe(remaining);
    playUntilLock(game, TETRIS);
    expect(game.ending).toBe(ending);
  });

  test('of a dig ends with its last row of garbage', () => {
    const game = createRetryGame(
      { state: createState('#########. '.repeat(4), 'IO', { remaining: 4 }) },
      'garbage',
    );
    playUntilLock(game, TETRIS);
    expect(game.ending).toBe('goal');
  });
});

describe("the program's own replays", () => {
  test.each(['1/dig', '1/sprint', '1/zen', '1/ultra', '1/versus', '2/survival', '2/zen-edited'])(
    'the clears computed for %s are those that the engine reported',
    (name) => {
      const { placements } = getPlayedPieces(readSample(name));
      expect(placements).not.toEqual([]);
      for (const piece of placements) expect(piece.locked).toMatchObject(getLockResult(piece));
    },
  );

  test('give plain data without a key log, even in a race', () => {
    const input = createReviewInput(readSample('2/race'));
    const text = JSON.stringify(input);
    expect(JSON.parse(text)).toEqual(input);
    expect(text).not.toContain('"log"');
  });
});
