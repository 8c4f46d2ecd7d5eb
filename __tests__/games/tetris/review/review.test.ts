import { join } from 'node:path';
import { findGameType } from '../../../../src/cli/program';
import { planWithHeuristics } from '../../../../src/games/tetris/bot/search/HeuristicSearch';
import type { Command } from '../../../../src/games/tetris/engine/commands';
import type { PieceType } from '../../../../src/games/tetris/engine/geometry';
import { getGameState, getGoal } from '../../../../src/games/tetris/movegen/GameState';
import { findKeysFromSpawn } from '../../../../src/games/tetris/movegen/route';
import { getLockResult, type RecordedPlacement } from '../../../../src/games/tetris/replays/placements';
import type { TetrisReplay } from '../../../../src/games/tetris/replays/playedPieces';
import type { Mistake } from '../../../../src/games/tetris/review/findMistakes';
import { createReviewInput } from '../../../../src/games/tetris/review/replayInput';
import { createRetryGame, judgeByCost } from '../../../../src/games/tetris/review/retry';
import { type ReviewScope, selectReviewTarget } from '../../../../src/games/tetris/review/ReviewTarget';
import { formatCostSentence } from '../../../../src/games/tetris/review/reviewText';
import { isPartOfSetUp } from '../../../../src/games/tetris/review/setUps';
import { toVariationStep } from '../../../../src/games/tetris/review/Variation';
import { readFinishedGame } from '../../../../src/storage/gameFile';
import { botGame, recorded, typedGame } from '../../../support/botGames';
import { runHintSearch, runReview } from '../../../support/coach';
import { createTestMatchSetup, recordMatch } from '../../../support/matches';
import { cellsMarked, gameOn, play, seen } from '../bot/support';

const kinds = (queue: string) => [...queue] as PieceType[];
const subjectIn = (replay: TetrisReplay, scope?: ReviewScope) =>
  selectReviewTarget(createReviewInput(replay), scope);
const sample = (name: string) =>
  subjectIn(
    readFinishedGame(join(__dirname, '../../../samples', `${name}.jsonl`), findGameType) as TetrisReplay,
  );

/** The first piece of `queue` is played on the cells marked with its letter. */
function pieceOn(queue: string, picture: string): RecordedPlacement {
  const state = seen(gameOn(picture, queue));
  const played = {
    kind: queue[0] as PieceType,
    cells: cellsMarked(picture, queue[0]),
    spin: 'none' as const,
  };
  return { state, played };
}

async function reasonsFor(queue: string, picture: string) {
  return (await runReview([pieceOn(queue, picture)], 'attack')).map(({ reason }) => reason);
}

function reviewOf(replay: TetrisReplay) {
  const { pieces, goal } = subjectIn(replay);
  return runReview(pieces, goal);
}

const BLOCKED_WELL = `
  ........OO
  ###.....OO
  #########.
  #########.
  #########.
  #########.`;

describe('the reason', () => {
  test('a covered hole', async () => {
    const picture = `
      .OO.......
      .OO.......
      ##.######.
      ##.######.`;
    expect(await reasonsFor('OJLTSZ', picture)).toEqual(['It covered a hole.']);
  });

  test('a blocked well', async () => {
    expect(await reasonsFor('OJILSZ', BLOCKED_WELL)).toEqual(['It blocked the well.']);
  });

  test('a missed T-spin', async () => {
    const picture = `
      ........T.
      ####...TTT
      ###...####
      ####.#####`;
    expect(await reasonsFor('TOOOOO', picture)).toEqual(['It missed a T-spin double.']);
  });

  test('names the double where a single was possible too, and the hint agrees', async () => {
    const keys = ', cw wallLeft, , cw right right, wallRight, half, wallRight';
    const { pieces } = subjectIn(typedGame({ mode: 'zen', queue: kinds('ILZSOJTOISZ') }, keys));
    const missed = (await runReview(pieces, 'attack')).filter(({ reason }) => reason.includes('missed'));
    expect(missed.map(({ reason }) => reason)).toEqual(['It missed a T-spin double.']);
    expect(await runHintSearch(pieces[missed[0].index].state, 'attack')).toEqual(missed[0].better[0]);
  });

  test('there is none for a sound placement, or in a game without pieces', async () => {
    expect(await reasonsFor('OJLTSZ', 'OO........ OO........')).toEqual([]);
    expect(await runReview([], 'attack')).toEqual([]);
  });
});

describe('a set-up', () => {
  const queue = kinds('OJLIZTSOIZSJLTT');
  const DT_CANNON = `wallLeft, , wallRight left, right, , wallRight left, right right, , cw wallRight, wallRight cw,
    wallRight, cw wallLeft, left ccw`;
  const PAY_OFF = 'cw wallLeft floor ccw ccw floor ccw, cw wallLeft floor ccw ccw';

  test('that paid off is no mistake', async () => {
    const { pieces } = subjectIn(typedGame({ mode: 'zen', queue }, `${DT_CANNON}, ${PAY_OFF}`));
    expect(pieces.slice(-2).map((piece) => getLockResult(piece).clear)).toMatchObject([
      { spin: 'full', lines: 2 },
      { spin: 'full', lines: 3 },
    ]);
    expect(await runReview(pieces, 'attack')).toEqual([]);
  });

  test('for a perfect clear paid off, unless a sooner one was in sight', () => {
    const keys = 'wallLeft, left left, , right right, wallRight';
    const { pieces } = subjectIn(typedGame({ mode: 'zen', queue: kinds('OOOOO') }, keys));
    const clearIn = (count: number) =>
      ({ better: { steps: pieces.slice(-count).map(toVariationStep) } }) as never;
    expect(isPartOfSetUp(pieces, clearIn(5))).toBe(true);
    expect(isPartOfSetUp(pieces, clearIn(3))).toBe(false);
  });

  test('that was then thrown away is one', async () => {
    const mistakes = await reviewOf(typedGame({ mode: 'zen', queue }, `${DT_CANNON}, wallRight, wallRight`));
    expect(mistakes.map(({ reason }) => reason)).toContain('It gave up a T-spin triple that was in sight.');
  });
});

describe('a game of Dig that was won by a careless player', () => {
  const subject = subjectIn(botGame({ mode: 'dig', rows: 10, seed: 3 }, planWithHeuristics, 200));
  const { pieces, goal } = subject;
  const progress: number[] = [];
  let mistakes: Mistake[];
  beforeAll(async () => (mistakes = await runReview(pieces, goal, (done) => progress.push(done))));

  test('has costs in pieces and seconds, worst first, and was lost nowhere', () => {
    const costs = mistakes.map(({ cost }) => cost);
    expect(pieces.at(-1)?.outcome).toBe('finished');
    expect(costs.length).toBeGreaterThan(1);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    for (const mistake of mistakes)
      expect(formatCostSentence(mistake, subject)).toMatch(/about [\d.]+ pieces?, or [\d.]+ s at your pace/);
  });

  test('is charged no more pieces than it went on to take', () => {
    for (const { index, cost } of mistakes) expect(cost).toBeLessThan(pieces.length - index);
  });

  test('reports its progress', () => {
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  test('has better lines that the engine plays as they are shown', () => {
    // While rows are still to rise, the boards differ by them.
    const lastRows = mistakes.filter(({ index }) => pieces[index].state.remaining! < 10);
    expect(lastRows).not.toEqual([]);
    for (const { index, better } of lastRows) {
      const game = createRetryGame(pieces[index], goal);
      for (const { board, placement, hold, clear } of better) {
        if (hold) game.apply('hold');
        expect(game.grid.snapshot()).toEqual(board);
        expect(game.piece?.kind).toBe(placement.kind);
        expect(play(game, findKeysFromSpawn(game.rules, board, placement)!).clear.lines).toBe(clear.lines);
      }
    }
  });

  test("gets the review's own move from a hint in a retry", async () => {
    const [{ index, better }] = mistakes;
    const game = createRetryGame(pieces[index], goal);
    expect(await runHintSearch(seen(game), getGoal(game))).toEqual(better[0]);
  });
});

describe('undo and redo', () => {
  const kindsReviewed = (...commands: Command[]) =>
    subjectIn(
      recorded({ mode: 'zen', queue: kinds('OITL') }, (send) => commands.forEach((command) => send(command))),
    ).pieces.map(({ played }) => played.kind);
  const DROP = 'hardDrop';

  test('a piece that was undone is not reviewed', () => {
    expect(kindsReviewed(DROP, DROP, DROP, 'undo')).toEqual(kinds('OI'));
  });

  test('a piece that was undone and redone is reviewed', () => {
    expect(kindsReviewed(DROP, DROP, DROP, 'undo', 'redo')).toEqual(kinds('OIT'));
  });

  test('several pieces are redone in their order, and play goes on from them', () => {
    expect(kindsReviewed(DROP, DROP, DROP, 'undo', 'undo', 'redo', 'redo', DROP)).toEqual(kinds('OITL'));
  });

  test('a redo brings back the new move, and not the move that it replaced', () => {
    expect(kindsReviewed(DROP, DROP, 'undo', 'hold', DROP, 'undo', 'redo')).toEqual(kinds('OT'));
  });
});

describe('a match', () => {
  test.each([
    ['Versus', {}],
    ['Duo', { mode: 'duo' }],
    ['a room', { remote: true as const }],
  ])('in %s gives every placement of each player, by round', (_, options) => {
    const { replay, locks } = recordMatch({ ...createTestMatchSetup(), ...options }, (round) => round % 2);
    for (const player of [0, 1]) {
      expect(locks[player]).toHaveLength(3);
      expect(subjectIn(replay, { player }).pieces.map(({ round, played }) => [round, played.cells])).toEqual(
        locks[player].flatMap((cells, index) => cells.map((one) => [index + 1, one])),
      );
      expect(subjectIn(replay, { player, round: 2 }).pieces.map(({ played }) => played.cells)).toEqual(
        locks[player][1],
      );
    }
  });

  test('tells apart two players with one name', () => {
    const seats = ['Bot', 'Ann', 'bot'].map((name) => ({ name, level: 1 }));
    const replay = {
      ...recordMatch(createTestMatchSetup(), () => 0).replay,
      setup: { ...createTestMatchSetup(), seats },
    };
    expect(createReviewInput(replay).players.map(({ name }) => name)).toEqual(['Bot', 'Ann', 'bot 3']);
  });

  test('keeps the worst mistake of every round, however many worse ones another round has', async () => {
    const blunder = pieceOn('OJ', BLOCKED_WELL);
    const inRound = (round: number) => ({ ...blunder, sight: { ...blunder.state, next: kinds('I') }, round });
    const pieces = [...Array(90).fill(inRound(1)), inRound(2), inRound(3)];
    const rounds = (await runReview(pieces, 'attack')).map(({ index }) => pieces[index].round);
    expect(rounds).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 2, 3]);
  });
});

describe('a top-out', () => {
  const TOWER = ','.repeat(11);

  test('lost a game that it ended, and comes first', async () => {
    const subject = subjectIn(typedGame({ mode: 'marathon' }, TOWER));
    const mistakes = await runReview(subject.pieces, subject.goal);
    expect(formatCostSentence(mistakes[0], subject)).toBe('That lost the game.');
    expect(mistakes.filter(({ isFatal }) => isFatal)).toHaveLength(1);
  });

  test('lost nothing in Zen', async () => {
    const [worst] = await reviewOf(typedGame({ mode: 'zen' }, TOWER));
    expect(worst.reason).toBe('It stacked out of the top of the board.');
    expect(worst.isFatal).toBe(false);
  });
});

test('a blunder repeated at once gives way to separate ones, and fills the places that they leave', async () => {
  const blunder = pieceOn('OJ', BLOCKED_WELL);
  const shortSighted = { ...blunder, sight: { ...blunder.state, next: kinds('I') } };
  const indices = async (count: number) =>
    (await runReview(Array(count).fill(shortSighted), 'attack')).map(({ index }) => index);
  expect(await indices(37)).toEqual([0, 4, 8, 12, 16, 20, 24, 28, 32, 36]);
  expect(await indices(3)).toEqual([0, 1, 2]);
});

describe('a retry', () => {
  test('of Dig deals the same pieces and garbage to the end, if it is played the same way', () => {
    const { pieces, goal } = subjectIn(botGame({ mode: 'dig', rows: 18, seed: 5 }, planWithHeuristics, 200));
    const game = createRetryGame(pieces[2], goal);
    for (const { state, played } of pieces.slice(2)) {
      expect(getGameState(game)).toEqual(state);
      if (played.kind !== state.pose.kind) game.apply('hold');
      play(game, findKeysFromSpawn(state.rules, state.board, played)!);
    }
    expect(game.ending).toBe('goal');
  });

  test.each(['1/dig', '1/sprint', '1/zen', '1/versus', '2/survival'])(
    'of %s is the game as it stood',
    (name) => {
      const { pieces, goal } = sample(name);
      for (const piece of [pieces[0], pieces[pieces.length >> 1], pieces.at(-1)!]) {
        const game = createRetryGame(piece, goal);
        expect(getGameState(game)).toEqual(piece.state);
        expect(getGoal(game)).toBe(goal);
      }
    },
  );

  const reason = 'It covered a hole.';
  test.each([
    [{ cost: 0.5, reason }, true, 'That is a sound move.'],
    [{ cost: 2 }, true, 'That is a sound move.'],
    [{ cost: 4, reason }, true, 'But it still costs 4 lines. It covered a hole.'],
    [{ cost: 7.5 }, false, 'That costs 7.5 lines.'],
    [{ cost: 20, reason }, false, 'That costs 20 lines. It covered a hole.'],
    [{ cost: 20, topsOut: true }, false, 'That tops out.'],
  ])('at a price of %j, after a cost of 8', (price, isBetter, text) => {
    expect(judgeByCost({ topsOut: false, ...price }, 'attack', { cost: 8 })).toEqual({ isBetter, text });
  });
});

describe('where the time went', () => {
  const { timing } = subjectIn(
    recorded({ mode: 'sprint', queue: kinds('OOOTO') }, (send) => {
      for (const action of ['left', 'right', 'wallLeft', 'hardDrop'] as const) send(action, 100);
      send('hardDrop', 400);
      send('wallRight', 900);
      send('hardDrop', 100);
      for (const action of ['cw', 'cw', 'cw', 'hardDrop'] as const) send(action, 100);
      send('hardDrop', 300);
    }),
  );

  test('a hesitation is a piece that took much longer than usual', () => {
    expect(timing?.medianMs).toBe(400);
    expect(timing?.hesitations).toEqual([{ index: 2, ms: 1000 }]);
  });

  test('finesse faults are counted by piece and leftmost column', () => {
    expect(timing?.faults.O).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    expect(timing?.faults.T).toEqual([0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    expect(timing?.wastedKeys).toBe(4);
  });

  test('only a race to the finish has it', () => {
    expect(sample('1/zen').timing).toBeUndefined();
    expect(sample('2/survival').timing).toBeUndefined();
  });
});

describe('a review on a worker thread', () => {
  const pieces = [pieceOn('OJILSZ', BLOCKED_WELL)];

  test('its thread reports progress, and then the mistakes', async () => {
    const onProgress = jest.fn();
    expect(await runReview(pieces, 'attack', onProgress)).toMatchObject([
      { index: 0, reason: 'It blocked the well.' },
    ]);
    expect(onProgress).toHaveBeenLastCalledWith(1);
  });

  test('it reports a failure', async () => {
    await expect(runReview([{ ...pieces[0], state: null as never }], 'attack')).rejects.toMatchObject({
      name: 'TypeError',
    });
  });
});
