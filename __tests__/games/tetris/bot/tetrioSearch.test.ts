import { Game } from '../../../../src';
import { autoplay } from '../../../../src/games/tetris/bot/autoplay';
import { createBot } from '../../../../src/games/tetris/bot/createBot';
import { BoardFeatures } from '../../../../src/games/tetris/bot/search/BoardFeatures';
import { evaluateNode, includesTopOut } from '../../../../src/games/tetris/bot/search/evaluation';
import { planWithHeuristics } from '../../../../src/games/tetris/bot/search/HeuristicSearch';
import { getMiniSlotFinder } from '../../../../src/games/tetris/bot/search/MiniSlotFinder';
import { createMovePlan, getRootMoves } from '../../../../src/games/tetris/bot/search/RootMove';
import { SearchNode } from '../../../../src/games/tetris/bot/search/SearchNode';
import { getWeights } from '../../../../src/games/tetris/bot/search/tunings';
import { MODERN_WEIGHTS, TETRIO_WEIGHTS } from '../../../../src/games/tetris/bot/search/weights';
import { getFullStrength, getLevelStrength } from '../../../../src/games/tetris/bot/strengths';
import type { Clear } from '../../../../src/games/tetris/engine/rules/scoring';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { withoutActions } from '../../../../src/games/tetris/engine/rules/RuleSet';
import { tetrioRules } from '../../../../src/games/tetris/engine/rules/tetrio';
import { OPPONENT_LEVELS } from '../../../../src/games/tetris/modes/opponents';
import { getMaskHeight } from '../../../../src/games/tetris/movegen/Bitboard';
import type { GameState } from '../../../../src/games/tetris/movegen/GameState';
import {
  getShape,
  getSpin,
  toPackedPlacement,
  unpackPlacement,
} from '../../../../src/games/tetris/movegen/placement';
import { madeUpRules } from '../../../support/ruleSets';
import { createGameOn, formatPlacement, getMarkedCells, playUntilLock, requireGameState } from './support';

const ATTACK = { goal: 'attack', effort: 1200 } as const;
const S_SLOT = `
  ....#SS#..
  ####SS####
  #########.`;

function createState(picture: string, queue: string, changes: Partial<GameState> = {}): GameState {
  return { ...requireGameState(createGameOn(picture, queue, { rules: 'tetrio' })), ...changes };
}

const createRoot = (state: GameState) => SearchNode.fromGameState(state, 'attack');

function findSlot(node: SearchNode) {
  return getMiniSlotFinder(tetrioRules).find(node.board, node.board.map(getMaskHeight), node);
}

/** Returns the node after the bot's move. */
function playBestMove(state: GameState) {
  const plan = planWithHeuristics(state, ATTACK)!;
  return new SearchNode().setToChild(state.rules, createRoot(state), toPackedPlacement(plan)!, 'O');
}

describe('a slot for a mini spin', () => {
  test('is found under a roof', () => {
    const slot = findSlot(createRoot(createState(S_SLOT, 'OS')))!;
    const expected = { kind: 'S', cells: getMarkedCells(S_SLOT, 'S'), spin: 'none' } as const;
    expect(formatPlacement(unpackPlacement(slot))).toBe(formatPlacement(expected));
  });

  test('must clear a line', () => {
    expect(findSlot(createRoot(createState('....#..#.. .###..#### #########.', 'OS')))).toBeUndefined();
  });

  test('does not count as a hole', () => {
    const root = createRoot(createState('....#..#.. ####..####', 'OS'));
    expect(new BoardFeatures().measure(root.board).holes).toBe(1);
    expect(new BoardFeatures().measure(root.board, root).holes).toBe(0);
  });

  test('is worth more when its piece comes sooner', () => {
    const evaluate = (queue: string) => evaluateNode(createRoot(createState(S_SLOT, queue)), TETRIO_WEIGHTS);
    expect(evaluate('OSOOOO')).toBeGreaterThan(evaluate('OOOOOS'));
  });

  test('is always one where the move generator clears a line with a spin', () => {
    const game = new Game({ mode: 'zen', rules: 'tetrio', seed: 3 });
    const kinds = new Set<string>();
    for (let piece = 0; piece < 80; piece++) {
      const state = requireGameState(game);
      for (const { placement, spare } of getRootMoves(state)) {
        const node = new SearchNode().setToChild(tetrioRules, createRoot(state), placement, spare);
        const slot = findSlot(node);
        if (slot === undefined) continue;
        const { kind } = getShape(slot);
        kinds.add(kind);
        const spins = node.findPlacements(kind).filter((found) => getSpin(found) !== 'none');
        expect(spins.map((found) => unpackPlacement(found).cells)).toContainEqual(
          unpackPlacement(slot).cells,
        );
        expect(new SearchNode().setToChild(tetrioRules, node, slot, spare).lines).toBeGreaterThan(0);
      }
      playUntilLock(game, planWithHeuristics(state, { ...ATTACK, effort: 400 })!.keys);
    }
    expect([...kinds].sort()).toEqual(['J', 'L', 'S', 'T', 'Z']);
  });
});

describe('a surge', () => {
  const BURN = '######.... #########.';
  const playBurn = (backToBackChain: number) => {
    const state = createState(BURN, 'IO', { backToBackChain });
    const burn = toPackedPlacement({
      kind: 'I',
      cells: getMarkedCells('......IIII ..........', 'I'),
      spin: 'none',
    })!;
    return new SearchNode().setToChild(tetrioRules, createRoot(state), burn, 'O');
  };

  test('is earned as it is stored', () => {
    const node = playBestMove(createState(S_SLOT, 'SOOOOO', { backToBackChain: 3 }));
    // One row is for back-to-back, and one for clearing garbage.
    expect(node).toMatchObject({ attack: 2, earnedAttack: 3, storedAttack: 3 });
  });

  test('is not earned again when it is released', () => {
    expect(playBurn(9)).toMatchObject({ attack: 8, earnedAttack: 0 });
  });

  test('is lost if the chain ends before it is charged', () => {
    expect(playBurn(4)).toMatchObject({ attack: 0, earnedAttack: -3 });
  });

  test('is kept while nothing threatens', () => {
    expect(playBestMove(createState(BURN, 'IOLJSZ', { backToBackChain: 13 })).hasBackToBack).toBe(true);
  });

  test('is released to cancel a large attack', () => {
    const state = createState(BURN + ' ########.#'.repeat(5), 'IOLJSZ', {
      backToBackChain: 13,
      incoming: 12,
    });
    expect(playBestMove(state)).toMatchObject({ attack: 12, incoming: 0 });
  });
});

describe('a stack that reaches the spawn', () => {
  const TOWER = Array<string>(22).fill('...####...');
  const isLost = (combo: number) =>
    includesTopOut(
      evaluateNode(createRoot({ ...createState('', 'OO'), board: TOWER, combo }), TETRIO_WEIGHTS),
    );

  test('is a top-out', () => {
    expect(isLost(-1)).toBe(true);
  });

  test('is survived straight after a clear', () => {
    expect(isLost(0)).toBe(false);
  });

  test('leaves keys for every move of the lifted piece', () => {
    const state = { ...createState('', 'OT'), board: TOWER, combo: 0 };
    const heldMoves = getRootMoves(state).filter(({ hold }) => hold);
    expect(heldMoves.length).toBeGreaterThan(0);
    for (const move of heldMoves) expect(createMovePlan(state, move, 0).keys.at(-1)).toBe('hardDrop');
  });
});

test('the search predicts attack, the chain and the garbage meter as the engine counts them', () => {
  const game = new Game({ mode: 'versus', rules: 'tetrio', seed: 6 });
  for (let piece = 0; piece < 100; piece++) {
    if (piece % 20 === 6) game.receive(piece === 6 ? 3 : 10);
    game.advanceTo(piece * 500 + 500);
    const state = requireGameState(game);
    const predicted = playBestMove(state);
    const { attack } = playUntilLock(game, planWithHeuristics(state, ATTACK)!.keys);
    expect(predicted).toMatchObject({ attack, ...game.streaks, incoming: game.incoming });
  }
});

test('the bot keeps back-to-back with spins of several pieces, and releases surges', () => {
  const game = new Game({ mode: 'zen', rules: 'tetrio', seed: 1 });
  const clears: Clear[] = [];
  autoplay(game, {
    strength: ATTACK,
    pieces: 200,
    send(key) {
      for (const event of game.apply(key)) if (event.type === 'locked') clears.push(event.clear);
    },
  });
  const spun = clears.filter(({ lines, spin }) => lines > 0 && spin !== 'none').map(({ kind }) => kind);
  expect(spun).toEqual(expect.arrayContaining(['J', 'L', 'S', 'T', 'Z']));
  expect(Math.max(...clears.map(({ endedChain }) => endedChain ?? 0))).toBeGreaterThan(10);
});

describe('the tuning', () => {
  test("also serves a variant of TETR.IO's rules", () => {
    expect(getWeights(withoutActions(tetrioRules, 'half'), 'attack')).toBe(TETRIO_WEIGHTS);
  });

  test('is the modern one under rules without a surge', () => {
    expect(getWeights(madeUpRules, 'attack')).toBe(MODERN_WEIGHTS);
  });

  test('gives each Versus level more effort than the one below', () => {
    const efforts = OPPONENT_LEVELS.map((level) => getLevelStrength(tetrioRules, 'attack', level).effort);
    efforts.slice(1).forEach((effort, index) => expect(effort).toBeGreaterThan(efforts[index]));
  });

  test("uses the Grandmaster's network only where it was trained", () => {
    const state = createState(S_SLOT, 'OSZJLT');
    expect(getFullStrength('attack', modernRules).isLearned).toBe(true);
    expect(createBot()(state, { ...ATTACK, isLearned: true })).toEqual(planWithHeuristics(state, ATTACK));
  });
});
