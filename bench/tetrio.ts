// Measures the bot under TETR.IO's rules. It is imported from the build, which is what players run. The version that
// tsx compiles is several times slower.
import { sum } from '../dist/core/numbers';
import { autoplay } from '../dist/games/tetris/bot/autoplay';
import { planWithHeuristics } from '../dist/games/tetris/bot/search/HeuristicSearch';
import { MODERN_WEIGHTS } from '../dist/games/tetris/bot/search/weights';
import { getFullStrength } from '../dist/games/tetris/bot/strengths';
import type { LockEvent } from '../dist/games/tetris/engine/events';
import { tetrioRules } from '../dist/games/tetris/engine/rules/tetrio';
import { Duel } from '../dist/games/tetris/tbp/duel/Duel';
import { Game } from '../dist/index';
import { formatInteger, formatPercent, formatRatio } from '../dist/text/format';
import { measureLadder } from './bot';
import { getCpuTime, InProcessBot } from './InProcessBot';
import type { Measurement } from './Measurement';

const SOLO_GAMES = 10;
const SOLO_PIECES = 500;
const DECIDED_ROUNDS = Number(process.env.ROUNDS ?? 100);
const DUEL_PIECES = 1000;
/** The effort of both sides. The default keeps the duel to a few minutes; full strength takes ten times as long. */
const DUEL_EFFORT = Number(process.env.EFFORT ?? 3000);

/** Plays one game of Zen at full strength. Tuning uses none of these seeds. */
function playAlone(seed: number): { locks: LockEvent[]; topOuts: number } {
  const game = new Game({ mode: 'zen', rules: tetrioRules.id, seed });
  const locks: LockEvent[] = [];
  autoplay(game, {
    strength: getFullStrength('attack', tetrioRules),
    pieces: SOLO_PIECES,
    send: (key) => locks.push(...game.apply(key).filter((event) => event.type === 'locked')),
  });
  return { locks, topOuts: game.tally.wipes };
}

function measureAlone(): Measurement[] {
  const before = getCpuTime();
  const games = Array.from({ length: SOLO_GAMES }, (_, index) => playAlone(index + 1));
  const ms = getCpuTime() - before;
  const locks = games.flatMap((game) => game.locks);
  const attack = sum(locks.map((lock) => lock.attack));
  const topOuts = sum(games.map((game) => game.topOuts));
  return [
    {
      work: `TETR.IO: attack a piece alone, ${SOLO_GAMES} games of ${SOLO_PIECES} pieces`,
      measured: `${formatRatio(attack, locks.length, 3)}, with ${topOuts} top-outs`,
      target: 'at least 1.0, with no top-out',
      met: attack >= locks.length && topOuts === 0,
    },
    {
      work: 'TETR.IO: CPU time a piece in those games',
      measured: `${formatRatio(ms, locks.length, 1)} ms`,
      target: 'at most 50 ms',
      met: ms <= 50 * locks.length,
    },
    ...measureStyle(locks),
  ];
}

/** Counts the spins of each piece, and the length of the chains. */
function measureStyle(locks: readonly LockEvent[]): Measurement[] {
  const clears = locks.map(({ clear }) => clear).filter(({ lines }) => lines > 0);
  const spins = tetrioRules.spins.immobilePieces.map((kind) => ({
    kind,
    count: clears.filter((clear) => clear.kind === kind && clear.spin !== 'none').length,
  }));
  const chains = clears.flatMap(({ endedChain }) => endedChain ?? []).toSorted((a, b) => a - b);
  const medianChain = chains[Math.floor(chains.length / 2)];
  return [
    {
      work: `TETR.IO: spins among the ${formatInteger(clears.length)} clears of those games`,
      measured: spins.map(({ kind, count }) => `${kind} ${count}`).join(', '),
      target: 'some with every piece but the O',
      met: spins.every(({ kind, count }) => count > 0 || kind === 'O'),
    },
    {
      work: 'TETR.IO: the median back-to-back chain in those games',
      measured: `${medianChain} clears, in ${chains.length} chains`,
      target: 'long enough for a surge',
      met: medianChain >= (tetrioRules.attack.surgeFrom ?? 0),
    },
  ];
}

async function measureAgainstModernWeights(): Promise<Measurement> {
  const strength = { goal: 'attack', effort: DUEL_EFFORT } as const;
  const tuned = new InProcessBot('tuned', strength);
  const modern = new InProcessBot('modern', strength, (state) =>
    planWithHeuristics(state, strength, MODERN_WEIGHTS),
  );
  const duel = new Duel([tuned, modern], 1, DUEL_PIECES, tetrioRules);
  while (duel.decidedRounds < DECIDED_ROUNDS && duel.rounds < 4 * DECIDED_ROUNDS) await duel.playNextRound();
  const { won, low, high } = duel.winShare ?? { won: 0, low: 0, high: 1 };
  const rounds = `${duel.scores.map(({ wins }) => wins).join(' to ')}, ${duel.draws} drawn`;
  const attack = duel.scores.map((score) => formatRatio(score.attack, score.pieces)).join(' to ');
  return {
    work: `TETR.IO: decided rounds won against the modern weights, at ${formatInteger(DUEL_EFFORT)} positions`,
    measured: `${formatPercent(won, 0)} (${formatPercent(low, 0)} to ${formatPercent(high, 0)}): ${rounds}; attack a piece ${attack}`,
    target: 'at least 65%',
    met: won >= 0.65,
  };
}

export const benchTetrioAlone = async (): Promise<Measurement[]> => measureAlone();
export const benchTetrioDuel = async (): Promise<Measurement[]> => [await measureAgainstModernWeights()];
export const benchTetrioLadder = async (): Promise<Measurement[]> => measureLadder(tetrioRules);
