import { Game, type Setup } from '../../../../src';
import { autoplay } from '../../../../src/games/tetris/bot/autoplay';
import type { BotStrength } from '../../../../src/games/tetris/bot/Bot';
import { HeuristicSearch, planWithHeuristics } from '../../../../src/games/tetris/bot/search/HeuristicSearch';
import { getRootMoves } from '../../../../src/games/tetris/bot/search/RootMove';
import { SearchNode } from '../../../../src/games/tetris/bot/search/SearchNode';
import type { Command } from '../../../../src/games/tetris/engine/commands';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { getClearName } from '../../../../src/games/tetris/engine/rules/scoring';
import { LOW_EFFORT } from '../../../../src/games/tetris/modes/opponents';
import { getGameState, getGoal } from '../../../../src/games/tetris/movegen/GameState';
import { createGameOn, playUntilLock, requireGameState } from './support';

const ATTACK: BotStrength = { goal: 'attack', effort: LOW_EFFORT };

function playGame(setup: Partial<Setup>, pieces: number) {
  const game = new Game(setup);
  const commands: Command[] = [];
  const clears: string[] = [];
  const send = (command: Command): void => {
    commands.push(command);
    game.advanceTo(commands.length * 30);
    for (const event of game.apply(command))
      if (event.type === 'locked') clears.push(getClearName(event.clear));
  };
  autoplay(game, { strength: { goal: getGoal(game), effort: LOW_EFFORT }, pieces, send });
  return { game, commands, clears };
}

describe('planWithHeuristics', () => {
  test('it holds for the piece that clears the board', () => {
    const game = createGameOn('#########. '.repeat(4), 'SI');
    const plan = planWithHeuristics(requireGameState(game), ATTACK);
    expect(plan).toMatchObject({ hold: true, kind: 'I' });
    expect(playUntilLock(game, plan?.keys ?? []).clear.perfect).toBe(true);
  });

  test('it does not hold twice for one piece', () => {
    const game = createGameOn('#########. '.repeat(4), 'IS');
    game.apply('hold');
    expect(planWithHeuristics(requireGameState(game), ATTACK)).toMatchObject({ hold: false, kind: 'S' });
  });

  test('it clears a line when garbage would otherwise top it out', () => {
    const game = createGameOn('####..#### ' + '.######### '.repeat(7), 'OSZSZS', { mode: 'versus' });
    game.receive(14);
    game.advanceTo(500);
    expect(
      playUntilLock(game, planWithHeuristics(requireGameState(game), ATTACK)?.keys ?? []).clear.lines,
    ).toBe(1);
  });

  test('it still moves when every move loses', () => {
    const game = createGameOn('.########. '.repeat(20), 'OOOO', { mode: 'versus' });
    playUntilLock(game, planWithHeuristics(requireGameState(game), ATTACK)?.keys ?? []);
    expect(game.ending).toBe('lockOut');
    expect(getGameState(game)).toBeUndefined();
  });

  test('it searches about as many nodes as its effort allows', () => {
    const nodeCount = planWithHeuristics(requireGameState(new Game({ mode: 'zen' })), {
      ...ATTACK,
      effort: 5000,
    })?.nodeCount;
    expect(nodeCount).toBeGreaterThan(4000);
    expect(nodeCount).toBeLessThan(5200);
  });

  test('one search does not affect the next', () => {
    const state = requireGameState(playGame({ mode: 'zen', seed: 4 }, 12).game);
    const first = planWithHeuristics(state, ATTACK);
    playGame({ mode: 'dig', seed: 5 }, 5);
    expect(planWithHeuristics(state, ATTACK)).toEqual(first);
  });

  test('it predicts combos, back-to-back and cancelled garbage as the engine counts them', () => {
    const game = new Game({ mode: 'versus', seed: 6 });
    for (let piece = 0; piece < 80; piece++) {
      if (piece % 9 === 0) game.receive(2);
      game.advanceTo(piece * 500 + 500);
      const state = requireGameState(game);
      const [{ rootMove }, plan] = [
        new HeuristicSearch(state, ATTACK).findBest(getRootMoves(state))!,
        planWithHeuristics(state, ATTACK)!,
      ];
      const predicted = new SearchNode().setToChild(
        modernRules,
        SearchNode.fromGameState(state, 'attack'),
        rootMove.placement,
        rootMove.spare,
      );
      const { attack } = playUntilLock(game, plan.keys);
      const { combo, chained } = game.tally;
      expect(predicted).toMatchObject({ attack, combo, hasBackToBack: chained, incoming: game.incoming });
    }
  });
});

describe('autoplay', () => {
  test('a seed reproduces a game', () => {
    const getCommands = (seed: number): Command[] => playGame({ mode: 'zen', seed }, 30).commands;
    expect(getCommands(1)).toEqual(getCommands(1));
    expect(getCommands(1)).not.toEqual(getCommands(2));
  });

  test('it attacks with T-spins, and without finesse faults', () => {
    const { game, clears } = playGame({ mode: 'zen', seed: 1 }, 200);
    expect(game.tally).toMatchObject({ pieces: 200, faults: 0 });
    expect(game.tally.attack).toBeGreaterThan(100);
    expect(clears.filter((name) => name === 'T-spin double').length).toBeGreaterThan(5);
  });

  test.each([
    ['sprint', 104],
    ['dig', 45],
  ] as const)('it finishes %s within %i pieces', (mode, pieces) => {
    expect(playGame({ mode, seed: 1, rows: 10 }, pieces).game.ending).toBe('goal');
  });

  test('a top-out ends a Zen run', () => {
    const { game } = playGame(
      { mode: 'zen', board: Array<string>(20).fill('.########.'), queue: ['O', 'O'] },
      50,
    );
    expect(game.tally.wipes).toBe(1);
    expect(game.tally.pieces).toBe(1);
  });
});
