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
import { gameOn, play, seen } from './support';

const ATTACK: BotStrength = { goal: 'attack', effort: LOW_EFFORT };

function played(setup: Partial<Setup>, pieces: number) {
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

describe('think', () => {
  test('it holds for the piece that clears the board', () => {
    const game = gameOn('#########. '.repeat(4), 'SI');
    const plan = planWithHeuristics(seen(game), ATTACK);
    expect(plan).toMatchObject({ hold: true, kind: 'I' });
    expect(play(game, plan?.keys ?? []).clear.perfect).toBe(true);
  });

  test('it does not hold twice for one piece', () => {
    const game = gameOn('#########. '.repeat(4), 'IS');
    game.apply('hold');
    expect(planWithHeuristics(seen(game), ATTACK)).toMatchObject({ hold: false, kind: 'S' });
  });

  test('it clears a line when garbage would otherwise top it out', () => {
    const game = gameOn('####..#### ' + '.######### '.repeat(7), 'OSZSZS', { mode: 'versus' });
    game.receive(14);
    game.advanceTo(500);
    expect(play(game, planWithHeuristics(seen(game), ATTACK)?.keys ?? []).clear.lines).toBe(1);
  });

  test('it still moves when every move loses', () => {
    const game = gameOn('.########. '.repeat(20), 'OOOO', { mode: 'versus' });
    play(game, planWithHeuristics(seen(game), ATTACK)?.keys ?? []);
    expect(game.ending).toBe('lockOut');
    expect(getGameState(game)).toBeUndefined();
  });

  test('it searches about as many positions as it is asked to', () => {
    const positions = planWithHeuristics(seen(new Game({ mode: 'zen' })), {
      ...ATTACK,
      effort: 5000,
    })?.nodeCount;
    expect(positions).toBeGreaterThan(4000);
    expect(positions).toBeLessThan(5200);
  });

  test('one search leaves no trace in the next', () => {
    const sight = seen(played({ mode: 'zen', seed: 4 }, 12).game);
    const first = planWithHeuristics(sight, ATTACK);
    played({ mode: 'dig', seed: 5 }, 5);
    expect(planWithHeuristics(sight, ATTACK)).toEqual(first);
  });

  test('it foresees combos, back-to-back and cancelled garbage as the game counts them', () => {
    const game = new Game({ mode: 'versus', seed: 6 });
    for (let piece = 0; piece < 80; piece++) {
      if (piece % 9 === 0) game.receive(2);
      game.advanceTo(piece * 500 + 500);
      const sight = seen(game);
      const [{ rootMove }, plan] = [
        new HeuristicSearch(sight, ATTACK).findBest(getRootMoves(sight))!,
        planWithHeuristics(sight, ATTACK)!,
      ];
      const foreseen = new SearchNode().setToChild(
        modernRules,
        SearchNode.fromGameState(sight, 'attack'),
        rootMove.placement,
        rootMove.spare,
      );
      const { attack } = play(game, plan.keys);
      const { combo, chained } = game.tally;
      expect(foreseen).toMatchObject({ attack, combo, chained, incoming: game.incoming });
    }
  });
});

describe('autoplay', () => {
  test('a seed reproduces a game', () => {
    const commandsOf = (seed: number): Command[] => played({ mode: 'zen', seed }, 30).commands;
    expect(commandsOf(1)).toEqual(commandsOf(1));
    expect(commandsOf(1)).not.toEqual(commandsOf(2));
  });

  test('it attacks with T-spins, and without finesse faults', () => {
    const { game, clears } = played({ mode: 'zen', seed: 1 }, 200);
    expect(game.tally).toMatchObject({ pieces: 200, faults: 0 });
    expect(game.tally.attack).toBeGreaterThan(100);
    expect(clears.filter((name) => name === 'T-spin double').length).toBeGreaterThan(5);
  });

  test.each([
    ['sprint', 104],
    ['dig', 45],
  ] as const)('it finishes %s within %i pieces', (mode, pieces) => {
    expect(played({ mode, seed: 1, rows: 10 }, pieces).game.ending).toBe('goal');
  });

  test('a top-out ends a Zen run', () => {
    const { game } = played(
      { mode: 'zen', board: Array<string>(20).fill('.########.'), queue: ['O', 'O'] },
      50,
    );
    expect([game.tally.wipes, game.tally.pieces]).toEqual([1, 1]);
  });
});
