import { playMatch } from '../__tests__/games/tetris/bot/support';
// The search comes from the build: that is what players run, and tsx's version is several times slower.
import { createBot } from '../dist/games/tetris/bot/createBot';
import { planWithHeuristics } from '../dist/games/tetris/bot/search/HeuristicSearch';
import { formatInteger } from '../src/text/format';
import { sum } from '../src/core/numbers';
import { autoplay } from '../src/games/tetris/bot/autoplay';
import { getGoal } from '../src/games/tetris/movegen/GameState';
import { FULL_EFFORT, LOW_EFFORT, OPPONENT_LEVELS } from '../src/games/tetris/modes/opponents';
import type { Bot } from '../src/games/tetris/bot/Bot';
import { isTopOut } from '../src/games/tetris/engine/events';
import { Game } from '../src';
import { createMatch } from '../__tests__/support/matches';
import type { ModeName } from '../src/games/tetris/modes';
import { dellacherie } from './dellacherie';
import type { Figure } from './figure';

interface Series {
  readonly games: readonly Game[];
  readonly pieces: readonly number[];
  readonly topOuts: number;
  readonly positions: number;
  readonly ms: number;
}

const LADDER_ROUNDS = 7;
const AN_HOUR = 3_600_000;

/** In CPU time, which other work on the machine disturbs least. */
function timed<T>(work: () => T): { result: T; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

/** Plays seeds 1 to `count`. Tuning uses none of them. */
function series(bot: Bot, mode: ModeName, count: number, pieces: number, effort = FULL_EFFORT): Series {
  const games = Array.from({ length: count }, (_, index) => new Game({ mode, seed: index + 1, rows: 100 }));
  const playOne = (game: Game): number =>
    autoplay(game, {
      strength: { goal: getGoal(game), effort },
      pieces,
      bot,
      send: (key) => game.apply(key),
    }).nodeCount;
  const { result: positions, ms } = timed(() => sum(games.map(playOne)));
  const topOuts = games.filter(({ tally, ending }) => tally.wipes > 0 || isTopOut(ending)).length;
  return { games, pieces: games.map(({ tally }) => tally.pieces), topOuts, positions, ms };
}

function attackFigures(): Figure[] {
  const [bot, baseline] = [planWithHeuristics, dellacherie].map((player) => series(player, 'zen', 10, 500));
  const attackOf = ({ games, pieces }: Series): number =>
    sum(games.map(({ tally }) => tally.attack)) / sum(pieces);
  const paceOf = ({ ms, pieces }: Series): number => ms / sum(pieces);
  return [
    {
      work: 'Bot: attack per piece, 10 games of 500 pieces',
      measured: `${attackOf(bot).toFixed(3)} (Dellacherie ${attackOf(baseline).toFixed(3)})`,
      target: 'at least 0.60',
      met: attackOf(bot) >= 0.6,
    },
    {
      work: 'Bot: top-outs in those games',
      measured: `${bot.topOuts} (Dellacherie ${baseline.topOuts})`,
      target: 'none',
      met: bot.topOuts === 0,
    },
    {
      work: 'Bot: CPU time a piece in those games',
      measured: `${paceOf(bot).toFixed(1)} ms, ${formatInteger((bot.positions / bot.ms) * 1000)} positions a second`,
      target: 'at most 50 ms',
      met: paceOf(bot) <= 50,
    },
  ];
}

function enduranceFigure(): Figure {
  const { topOuts, pieces } = series(planWithHeuristics, 'zen', 1, 100_000, LOW_EFFORT);
  return {
    work: 'Bot: top-outs in 100,000 pieces at low effort',
    measured: `${topOuts} in ${formatInteger(sum(pieces))}`,
    target: 'none',
    met: topOuts === 0,
  };
}

function raceFigure(work: string, mode: ModeName, count: number, most: number): Figure {
  const [bot, baseline] = [planWithHeuristics, dellacherie].map((player) =>
    series(player, mode, count, 2000),
  );
  const unfinished = ({ games }: Series): number => games.filter(({ ending }) => ending !== 'goal').length;
  const summary = (run: Series): string =>
    `mean ${(sum(run.pieces) / count).toFixed(1)}, worst ${Math.max(...run.pieces)}` +
    (unfinished(run) > 0 ? `, ${unfinished(run)} unfinished` : '');
  return {
    work: `Bot: pieces for ${work}, ${count} games`,
    measured: `${summary(bot)} (Dellacherie ${summary(baseline)})`,
    target: `at most ${most}`,
    met: unfinished(bot) === 0 && Math.max(...bot.pieces) <= most,
  };
}

function ladderFigures(): Figure[] {
  return OPPONENT_LEVELS.slice(1).map((higher, index) => {
    const lower = OPPONENT_LEVELS[index];
    const match = createMatch({ seed: index + 1, rounds: LADDER_ROUNDS });
    playMatch(match, createBot(), [lower, higher], 2 * AN_HOUR);
    const [lost, won] = match.state.wins;
    return {
      work: `Bot: ${higher.name} against ${lower.name}, first to ${LADDER_ROUNDS}`,
      measured: `${won} to ${lost}`,
      target: 'wins',
      met: won === LADDER_ROUNDS,
    };
  });
}

export async function benchBot(): Promise<Figure[]> {
  return [
    ...attackFigures(),
    enduranceFigure(),
    raceFigure('a 40-line Sprint', 'sprint', 10, 104),
    raceFigure('Dig with 100 rows', 'dig', 3, 349),
    ...ladderFigures(),
  ];
}
