import { playMatch } from '../__tests__/games/tetris/bot/support';
// The search is imported from the build, which is what players run. The version that tsx compiles is several times
// slower.
import { createBot } from '../dist/games/tetris/bot/createBot';
import { planWithHeuristics } from '../dist/games/tetris/bot/search/HeuristicSearch';
import { formatInteger } from '../src/text/format';
import { sum } from '../src/core/numbers';
import { autoplay } from '../src/games/tetris/bot/autoplay';
import { getGoal } from '../src/games/tetris/movegen/GameState';
import { FULL_EFFORT, LOW_EFFORT, OPPONENT_LEVELS } from '../src/games/tetris/modes/opponents';
import type { Bot } from '../src/games/tetris/bot/Bot';
import { getLevelStrength } from '../src/games/tetris/bot/strengths';
import { modernRules } from '../src/games/tetris/engine/rules/modern';
import type { RuleSet } from '../src/games/tetris/engine/rules/RuleSet';
import { isTopOut } from '../src/games/tetris/engine/events';
import { Game } from '../src';
import { createMatch } from '../__tests__/support/matches';
import type { ModeName } from '../src/games/tetris/modes';
import { dellacherie } from './dellacherie';
import type { Measurement } from './Measurement';

interface Series {
  readonly games: readonly Game[];
  readonly pieces: readonly number[];
  readonly topOuts: number;
  readonly positions: number;
  readonly ms: number;
}

const LADDER_ROUNDS = 7;
const HOUR_MS = 3_600_000;

/** Runs work and returns its CPU time, which other work on the machine disturbs least. */
function measureCpuTime<T>(work: () => T): { result: T; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

/** Plays seeds 1 to `count`. Tuning uses none of them. */
function playSeries(bot: Bot, mode: ModeName, count: number, pieces: number, effort = FULL_EFFORT): Series {
  const games = Array.from({ length: count }, (_, index) => new Game({ mode, seed: index + 1, rows: 100 }));
  const playOne = (game: Game): number =>
    autoplay(game, {
      strength: { goal: getGoal(game), effort },
      pieces,
      bot,
      send: (key) => game.apply(key),
    }).nodeCount;
  const { result: positions, ms } = measureCpuTime(() => sum(games.map(playOne)));
  const topOuts = games.filter(({ tally, ending }) => tally.wipes > 0 || isTopOut(ending)).length;
  return { games, pieces: games.map(({ tally }) => tally.pieces), topOuts, positions, ms };
}

function measureAttack(): Measurement[] {
  const [bot, baseline] = [planWithHeuristics, dellacherie].map((player) =>
    playSeries(player, 'zen', 10, 500),
  );
  const getAttackPerPiece = ({ games, pieces }: Series): number =>
    sum(games.map(({ tally }) => tally.attack)) / sum(pieces);
  const getMsPerPiece = ({ ms, pieces }: Series): number => ms / sum(pieces);
  return [
    {
      work: 'Bot: attack per piece, 10 games of 500 pieces',
      measured: `${getAttackPerPiece(bot).toFixed(3)} (Dellacherie ${getAttackPerPiece(baseline).toFixed(3)})`,
      target: 'at least 0.60',
      met: getAttackPerPiece(bot) >= 0.6,
    },
    {
      work: 'Bot: top-outs in those games',
      measured: `${bot.topOuts} (Dellacherie ${baseline.topOuts})`,
      target: 'none',
      met: bot.topOuts === 0,
    },
    {
      work: 'Bot: CPU time a piece in those games',
      measured: `${getMsPerPiece(bot).toFixed(1)} ms, ${formatInteger((bot.positions / bot.ms) * 1000)} positions a second`,
      target: 'at most 50 ms',
      met: getMsPerPiece(bot) <= 50,
    },
  ];
}

function measureEndurance(): Measurement {
  const { topOuts, pieces } = playSeries(planWithHeuristics, 'zen', 1, 100_000, LOW_EFFORT);
  return {
    work: 'Bot: top-outs in 100,000 pieces at low effort',
    measured: `${topOuts} in ${formatInteger(sum(pieces))}`,
    target: 'none',
    met: topOuts === 0,
  };
}

function measureRace(work: string, mode: ModeName, count: number, maxPieces: number): Measurement {
  const [bot, baseline] = [planWithHeuristics, dellacherie].map((player) =>
    playSeries(player, mode, count, 2000),
  );
  const countUnfinished = ({ games }: Series): number =>
    games.filter(({ ending }) => ending !== 'goal').length;
  const summarize = (run: Series): string =>
    `mean ${(sum(run.pieces) / count).toFixed(1)}, worst ${Math.max(...run.pieces)}` +
    (countUnfinished(run) > 0 ? `, ${countUnfinished(run)} unfinished` : '');
  return {
    work: `Bot: pieces for ${work}, ${count} games`,
    measured: `${summarize(bot)} (Dellacherie ${summarize(baseline)})`,
    target: `at most ${maxPieces}`,
    met: countUnfinished(bot) === 0 && Math.max(...bot.pieces) <= maxPieces,
  };
}

/** Plays each Versus level against the one below it, each at its own pace. */
export function measureLadder(rules: RuleSet): Measurement[] {
  return OPPONENT_LEVELS.slice(1).map((higher, index) => {
    const lower = OPPONENT_LEVELS[index];
    const match = createMatch({ seed: index + 1, rounds: LADDER_ROUNDS, rules: rules.id });
    const seats = [lower, higher].map((level) => ({
      ...getLevelStrength(rules, 'attack', level),
      msPerPiece: level.msPerPiece,
    }));
    playMatch(match, createBot(), seats, 2 * HOUR_MS);
    const [lost, won] = match.state.wins;
    return {
      work: `Bot: ${higher.name} against ${lower.name}, first to ${LADDER_ROUNDS}`,
      measured: `${won} to ${lost}`,
      target: 'wins',
      met: won === LADDER_ROUNDS,
    };
  });
}

export async function benchBot(): Promise<Measurement[]> {
  return [
    ...measureAttack(),
    measureEndurance(),
    measureRace('a 40-line Sprint', 'sprint', 10, 104),
    measureRace('Dig with 100 rows', 'dig', 3, 349),
    ...measureLadder(modernRules),
  ];
}
