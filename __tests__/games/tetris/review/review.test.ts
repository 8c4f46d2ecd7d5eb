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
import { recordBotGame, recordGame, recordTypedGame } from '../../../support/botGames';
import { runHintSearch, runReview } from '../../../support/coach';
import { createTestMatchSetup, recordMatch } from '../../../support/matches';
import { createGameOn, getMarkedCells, playUntilLock, requireGameState } from '../bot/support';

const toPieces = (queue: string) => [...queue] as PieceType[];
const getTarget = (replay: TetrisReplay, scope?: ReviewScope) =>
  selectReviewTarget(createReviewInput(replay), scope);
const readSample = (name: string) =>
  getTarget(
    readFinishedGame(join(__dirname, '../../../samples', `${name}.jsonl`), findGameType) as TetrisReplay,
  );

/** Creates a placement of the first piece of `queue`, on the cells that are marked with its letter. */
function createPlacement(queue: string, picture: string, rules?: string): RecordedPlacement {
  const state = requireGameState(createGameOn(picture, queue, { rules }));
  const played = {
    kind: queue[0] as PieceType,
    cells: getMarkedCells(picture, queue[0]),
    spin: 'none' as const,
  };
  return { state, played };
}

async function findReasons(queue: string, picture: string) {
  return (await runReview([createPlacement(queue, picture)], 'attack')).map(({ reason }) => reason);
}

function reviewReplay(replay: TetrisReplay) {
  const { pieces, goal } = getTarget(replay);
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
  test('names a covered hole', async () => {
    const picture = `
      .OO.......
      .OO.......
      ##.######.
      ##.######.`;
    expect(await findReasons('OJLTSZ', picture)).toEqual(['It covered a hole.']);
  });

  test('names a blocked well', async () => {
    expect(await findReasons('OJILSZ', BLOCKED_WELL)).toEqual(['It blocked the well.']);
  });

  test('names a missed T-spin', async () => {
    const picture = `
      ........T.
      ####...TTT
      ###...####
      ####.#####`;
    expect(await findReasons('TOOOOO', picture)).toEqual(['It missed a T-spin double.']);
  });

  test('names the double where a single was possible too, and the hint agrees', async () => {
    const keys = ', cw wallLeft, , cw right right, wallRight, half, wallRight';
    const { pieces } = getTarget(recordTypedGame({ mode: 'zen', queue: toPieces('ILZSOJTOISZ') }, keys));
    const missed = (await runReview(pieces, 'attack')).filter(({ reason }) => reason.includes('missed'));
    expect(missed.map(({ reason }) => reason)).toEqual(['It missed a T-spin double.']);
    expect(await runHintSearch(pieces[missed[0].index].state, 'attack')).toEqual(missed[0].better[0]);
  });

  test('is absent for a sound placement, and in a game without pieces', async () => {
    expect(await findReasons('OJLTSZ', 'OO........ OO........')).toEqual([]);
    expect(await runReview([], 'attack')).toEqual([]);
  });
});

describe('a set-up', () => {
  const queue = toPieces('OJLIZTSOIZSJLTT');
  const DT_CANNON = `wallLeft, , wallRight left, right, , wallRight left, right right, , cw wallRight, wallRight cw,
    wallRight, cw wallLeft, left ccw`;
  const PAY_OFF = 'cw wallLeft floor ccw ccw floor ccw, cw wallLeft floor ccw ccw';

  test('that was used is not a mistake', async () => {
    const { pieces } = getTarget(recordTypedGame({ mode: 'zen', queue }, `${DT_CANNON}, ${PAY_OFF}`));
    expect(pieces.slice(-2).map((piece) => getLockResult(piece).clear)).toMatchObject([
      { spin: 'full', lines: 2 },
      { spin: 'full', lines: 3 },
    ]);
    expect(await runReview(pieces, 'attack')).toEqual([]);
  });

  test('for a perfect clear counts, unless a sooner clear was visible', () => {
    const keys = 'wallLeft, left left, , right right, wallRight';
    const { pieces } = getTarget(recordTypedGame({ mode: 'zen', queue: toPieces('OOOOO') }, keys));
    const withPerfectClearIn = (count: number) =>
      ({ better: { steps: pieces.slice(-count).map(toVariationStep) } }) as never;
    expect(isPartOfSetUp(pieces, withPerfectClearIn(5))).toBe(true);
    expect(isPartOfSetUp(pieces, withPerfectClearIn(3))).toBe(false);
  });

  test('for a mini spin counts only if that spin repays the cost', () => {
    const roof = createPlacement('I', '.IIII..#.. ####..#### #########.', 'tetrio');
    const spin = createPlacement('S', '.IIIISS#.. ####SS#### #########.', 'tetrio');
    const state = { ...spin.state, board: ['.IIII..#..', '####..####', '#########.'] };
    const pieces = [roof, { state, played: { ...spin.played, spin: 'mini' as const } }];
    const withCost = (cost: number) => ({ cost, better: { steps: [toVariationStep(roof)] } }) as never;
    expect(isPartOfSetUp(pieces, withCost(2))).toBe(true);
    expect(isPartOfSetUp(pieces, withCost(5))).toBe(false);
  });

  test('that was then thrown away is a mistake', async () => {
    const mistakes = await reviewReplay(
      recordTypedGame({ mode: 'zen', queue }, `${DT_CANNON}, wallRight, wallRight`),
    );
    expect(mistakes.map(({ reason }) => reason)).toContain('It gave up a T-spin triple that was in sight.');
  });
});

describe('a game of Dig that was won by a careless player', () => {
  const target = getTarget(recordBotGame({ mode: 'dig', rows: 10, seed: 3 }, planWithHeuristics, 200));
  const { pieces, goal } = target;
  const progress: number[] = [];
  let mistakes: Mistake[];
  beforeAll(async () => (mistakes = await runReview(pieces, goal, (done) => progress.push(done))));

  test('has costs in pieces and seconds, worst first, and no fatal mistake', () => {
    const costs = mistakes.map(({ cost }) => cost);
    expect(pieces.at(-1)?.outcome).toBe('finished');
    expect(costs.length).toBeGreaterThan(1);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    for (const mistake of mistakes)
      expect(formatCostSentence(mistake, target)).toMatch(/about [\d.]+ pieces?, or [\d.]+ s at your pace/);
  });

  test('has no cost above the number of pieces that were still to be played', () => {
    for (const { index, cost } of mistakes) expect(cost).toBeLessThan(pieces.length - index);
  });

  test('reports its progress', () => {
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  test('has better variations that the engine plays as they are shown', () => {
    // While more rows are still to rise, the variation's boards lack them.
    const lastRows = mistakes.filter(({ index }) => pieces[index].state.remaining! < 10);
    expect(lastRows).not.toEqual([]);
    for (const { index, better } of lastRows) {
      const game = createRetryGame(pieces[index], goal);
      for (const { board, placement, hold, clear } of better) {
        if (hold) game.apply('hold');
        expect(game.grid.snapshot()).toEqual(board);
        expect(game.piece?.kind).toBe(placement.kind);
        expect(playUntilLock(game, findKeysFromSpawn(game.rules, board, placement)!).clear.lines).toBe(
          clear.lines,
        );
      }
    }
  });

  test("gets the review's own move from a hint in a retry", async () => {
    const [{ index, better }] = mistakes;
    const game = createRetryGame(pieces[index], goal);
    expect(await runHintSearch(requireGameState(game), getGoal(game))).toEqual(better[0]);
  });
});

describe('undo and redo', () => {
  const getReviewedPieces = (...commands: Command[]) =>
    getTarget(
      recordGame({ mode: 'zen', queue: toPieces('OITL') }, (send) =>
        commands.forEach((command) => send(command)),
      ),
    ).pieces.map(({ played }) => played.kind);
  const DROP = 'hardDrop';

  test('a piece that was undone is not reviewed', () => {
    expect(getReviewedPieces(DROP, DROP, DROP, 'undo')).toEqual(toPieces('OI'));
  });

  test('a piece that was undone and redone is reviewed', () => {
    expect(getReviewedPieces(DROP, DROP, DROP, 'undo', 'redo')).toEqual(toPieces('OIT'));
  });

  test('several pieces are redone in their order, and play goes on from them', () => {
    expect(getReviewedPieces(DROP, DROP, DROP, 'undo', 'undo', 'redo', 'redo', DROP)).toEqual(
      toPieces('OITL'),
    );
  });

  test('a redo brings back the new move, and not the move that it replaced', () => {
    expect(getReviewedPieces(DROP, DROP, 'undo', 'hold', DROP, 'undo', 'redo')).toEqual(toPieces('OT'));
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
      expect(getTarget(replay, { player }).pieces.map(({ round, played }) => [round, played.cells])).toEqual(
        locks[player].flatMap((cells, index) => cells.map((pieceCells) => [index + 1, pieceCells])),
      );
      expect(getTarget(replay, { player, round: 2 }).pieces.map(({ played }) => played.cells)).toEqual(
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
    const blunder = createPlacement('OJ', BLOCKED_WELL);
    const inRound = (round: number) => ({
      ...blunder,
      state: { ...blunder.state, next: toPieces('I') },
      round,
    });
    const pieces = [...Array(90).fill(inRound(1)), inRound(2), inRound(3)];
    const rounds = (await runReview(pieces, 'attack')).map(({ index }) => pieces[index].round);
    expect(rounds).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 2, 3]);
  });
});

describe('a top-out', () => {
  const TOWER = ','.repeat(11);

  test('that ended the game is fatal, and is listed first', async () => {
    const target = getTarget(recordTypedGame({ mode: 'marathon' }, TOWER));
    const mistakes = await runReview(target.pieces, target.goal);
    expect(formatCostSentence(mistakes[0], target)).toBe('That lost the game.');
    expect(mistakes.filter(({ isFatal }) => isFatal)).toHaveLength(1);
  });

  test('is not fatal in Zen', async () => {
    const [worst] = await reviewReplay(recordTypedGame({ mode: 'zen' }, TOWER));
    expect(worst.reason).toBe('It stacked out of the top of the board.');
    expect(worst.isFatal).toBe(false);
  });
});

test('separate blunders are listed before immediate repeats, which fill any places that are left', async () => {
  const blunder = createPlacement('OJ', BLOCKED_WELL);
  const blunderWithOnePreview = { ...blunder, state: { ...blunder.state, next: toPieces('I') } };
  const getIndices = async (count: number) =>
    (await runReview(Array(count).fill(blunderWithOnePreview), 'attack')).map(({ index }) => index);
  expect(await getIndices(37)).toEqual([0, 4, 8, 12, 16, 20, 24, 28, 32, 36]);
  expect(await getIndices(3)).toEqual([0, 1, 2]);
});

describe('a retry', () => {
  test('of Dig deals the same pieces and garbage to the end, if it is played the same way', () => {
    const { pieces, goal } = getTarget(
      recordBotGame({ mode: 'dig', rows: 18, seed: 5 }, planWithHeuristics, 200),
    );
    const game = createRetryGame(pieces[2], goal);
    for (const { state, played } of pieces.slice(2)) {
      expect(getGameState(game)).toEqual(state);
      if (played.kind !== state.pose.kind) game.apply('hold');
      playUntilLock(game, findKeysFromSpawn(state.rules, state.board, played)!);
    }
    expect(game.ending).toBe('goal');
  });

  test.each(['1/dig', '1/sprint', '1/zen', '1/versus', '2/survival'])(
    'of %s starts from the state that the player saw',
    (name) => {
      const { pieces, goal } = readSample(name);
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
  ])('is judged by a cost of %j against the original cost of 8', (moveCost, isBetter, text) => {
    expect(judgeByCost({ topsOut: false, ...moveCost }, 'attack', { cost: 8 })).toEqual({ isBetter, text });
  });
});

describe('timing', () => {
  const { timing } = getTarget(
    recordGame({ mode: 'sprint', queue: toPieces('OOOTO') }, (send) => {
      for (const action of ['left', 'right', 'wallLeft', 'hardDrop'] as const) send(action, 100);
      send('hardDrop', 400);
      send('wallRight', 900);
      send('hardDrop', 100);
      for (const action of ['cw', 'cw', 'cw', 'hardDrop'] as const) send(action, 100);
      send('hardDrop', 300);
    }),
  );

  test('a hesitation is a piece that took much longer than the median', () => {
    expect(timing?.medianMs).toBe(400);
    expect(timing?.hesitations).toEqual([{ index: 2, ms: 1000 }]);
  });

  test('finesse faults are counted by piece and leftmost column', () => {
    expect(timing?.faults.O).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    expect(timing?.faults.T).toEqual([0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    expect(timing?.wastedKeys).toBe(4);
  });

  test('is measured only in a game with a finish', () => {
    expect(readSample('1/zen').timing).toBeUndefined();
    expect(readSample('2/survival').timing).toBeUndefined();
  });
});

describe('a review on a worker thread', () => {
  const pieces = [createPlacement('OJILSZ', BLOCKED_WELL)];

  test('reports progress, and then the mistakes', async () => {
    const onProgress = jest.fn();
    expect(await runReview(pieces, 'attack', onProgress)).toMatchObject([
      { index: 0, reason: 'It blocked the well.' },
    ]);
    expect(onProgress).toHaveBeenLastCalledWith(1);
  });

  test('reports a failure', async () => {
    await expect(runReview([{ ...pieces[0], state: null as never }], 'attack')).rejects.toMatchObject({
      name: 'TypeError',
    });
  });
});
