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
import { cellsMarked, gameOn, play, rowsOf, seen } from '../bot/support';

const sample = (name: string) =>
  readFinishedGame(join(__dirname, '../../../samples', `${name}.jsonl`), findGameType) as TetrisReplay;

/** Only `#` is filled. The first piece of `queue` has just appeared. */
function sightOn(picture: string, queue: string, facts: Partial<GameState> = {}): GameState {
  return {
    board: rowsOf(picture.replace(/[A-Z]/g, '.')).filter((row) => row.includes('#')),
    pose: seen(gameOn('', queue)).pose,
    next: [...queue.slice(1)] as PieceType[],
    held: null,
    canHold: true,
    combo: -1,
    backToBackChain: 0,
    rules: modernRules,
    incoming: 0,
    remaining: null,
    ...facts,
  };
}

/** The first piece of `queue` is played on the cells marked with its letter. */
function placed(queue: string, picture: string): RecordedPlacement {
  const kind = queue[0] as PieceType;
  return {
    state: sightOn(picture, queue),
    played: { kind, cells: cellsMarked(picture, kind), spin: 'none' },
  };
}

const inputOf = (goal: ReviewInput['goal'], pieces: RecordedPlacement[]): ReviewInput => ({
  goal,
  rounds: 1,
  players: [{ name: 'Ann', isPerson: true, pieces }],
});

describe('a hand-written list of placements', () => {
  const pieces = [
    placed(
      'OOJILS',
      `#######OO.
       #######OO.
       #########.
       #########.`,
    ),
    placed(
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
    const subject = selectReviewTarget(inputOf('attack', pieces));
    const mistakes = await runReview(subject.pieces, subject.goal);
    expect(mistakes).toMatchObject([{ index: 1, reason: 'It blocked the well.' }]);
  });

  const sprint = pieces.map((piece) => ({ ...piece, sight: { ...piece.state, remaining: 20 } }));

  test('has no page of times unless its pieces have times', () => {
    expect(selectReviewTarget(inputOf('lines', sprint)).timing).toBeUndefined();
  });

  test('with times but no keys makes no claim about finesse', () => {
    const { timing } = selectReviewTarget(
      inputOf(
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
    const state = sightOn(WELL, 'IOJLSZ', { held: 'T', combo: 1, backToBackChain: 1, incoming: 3 });
    expect(getGameState(createRetryGame({ state }, 'attack'))).toMatchObject(state);
  });

  test('keeps back-to-back and the combo', () => {
    const game = createRetryGame(
      { state: sightOn(WELL, 'IOJLSZ', { combo: 1, backToBackChain: 1 }) },
      'attack',
    );
    expect(play(game, TETRIS).clear).toMatchObject({ lines: 4, backToBack: true, combo: 2 });
  });

  test('raises the garbage that was waiting, and can undo', () => {
    const game = createRetryGame({ state: sightOn('', 'OIJLSZ', { incoming: 3 }) }, 'attack');
    play(game, ['hardDrop']);
    expect(game.grid.garbageRows).toBe(3);
    game.apply('undo');
    expect(game.incoming).toBe(3);
  });

  test('deals the later pieces after the previews, and then goes on', () => {
    const game = createRetryGame({ state: sightOn('', 'OI'), laterPieces: ['Z', 'Z'] }, 'attack');
    const dealt = Array.from({ length: 5 }, () => play(game, ['hardDrop']).kind);
    expect(dealt.slice(0, 4)).toEqual(['O', 'I', 'Z', 'Z']);
    expect(game.isOver).toBe(false);
  });

  test.each([
    ['lines', 4, 'goal'],
    ['lines', 5, undefined],
    ['garbage', 5, undefined],
    ['garbage', 12, undefined],
    ['garbage', null, undefined],
  ] as const)('for %s, with %s left, has that goal', (goal, remaining, ending) => {
    const game = createRetryGame({ state: sightOn(WELL, 'IOJLSZ', { remaining }) }, goal);
    expect(getGoal(game)).toBe(goal);
    expect(seen(game).remaining).toBe(remaining);
    play(game, TETRIS);
    expect(game.ending).toBe(ending);
  });

  test('of a dig ends with its last row of garbage', () => {
    const game = createRetryGame(
      { state: sightOn('#########. '.repeat(4), 'IO', { remaining: 4 }) },
      'garbage',
    );
    play(game, TETRIS);
    expect(game.ending).toBe('goal');
  });
});

describe('our own replays', () => {
  test.each(['1/dig', '1/sprint', '1/zen', '1/ultra', '1/versus', '2/survival', '2/zen-edited'])(
    'the clears worked out for %s are those that the engine reported',
    (name) => {
      const { placements } = getPlayedPieces(sample(name));
      expect(placements).not.toEqual([]);
      for (const piece of placements) expect(piece.locked).toMatchObject(getLockResult(piece));
    },
  );

  test('give plain data without a key log, even in a race', () => {
    const input = createReviewInput(sample('2/race'));
    const text = JSON.stringify(input);
    expect(JSON.parse(text)).toEqual(input);
    expect(text).not.toContain('"log"');
  });
});
