// The bot is imported from the build, which is what players run. The version that tsx compiles is several times
// slower.
import { join } from 'node:path';
import { sum } from '../dist/core/numbers';
import { systemClock } from '../dist/core/systemClock';
import { autoplay } from '../dist/games/tetris/bot/autoplay';
import type { MovePlan } from '../dist/games/tetris/bot/Bot';
import { Grid } from '../dist/games/tetris/engine/Grid';
import { FULL_EFFORT } from '../dist/games/tetris/modes/opponents';
import { Duel, type DuelPlayer } from '../dist/games/tetris/tbp/duel/Duel';
import { TbpDuelPlayer } from '../dist/games/tetris/tbp/duel/TbpDuelPlayer';
import { Game } from '../dist/index';
import { formatPercent, formatRatio } from '../dist/text/format';
import { getFullStrength } from '../src/games/tetris/bot/strengths';
import type { GameState } from '../src/games/tetris/movegen/GameState';
import { getCpuTime, InProcessBot } from './InProcessBot';
import type { Measurement } from './Measurement';

const DECIDED_ROUNDS = Number(process.env.ROUNDS ?? 100);
const PIECES = 1000;
const THINK_MS = 30;
const HIGH_STACK_ROWS = 15;
const BUILT_IN_BOT_COMMAND = `"${process.execPath}" "${join(__dirname, '../bin/lcr-tui.js')}" bot --tbp`;

/** Counts the rows of garbage that a bot clears while its stack is high. */
class DigCounter implements DuelPlayer {
  pieces = 0;
  rows = 0;

  constructor(private readonly bot: DuelPlayer) {}

  get name(): string {
    return this.bot.name;
  }

  async move(state: GameState): Promise<MovePlan> {
    const plan = await this.bot.move(state);
    const grid = new Grid(state.board);
    if (grid.stackHeight < HIGH_STACK_ROWS) return plan;
    const before = grid.garbageRows;
    grid.place(plan).clearFullRows();
    this.pieces++;
    this.rows += before - grid.garbageRows;
    return plan;
  }
}

/**
 * Plays a duel from seed 1, which training never sees. Rounds come in pairs, so that neither bot moves first more
 * often.
 */
async function measureDuel(
  against: string,
  bots: readonly (InProcessBot | TbpDuelPlayer)[],
  target: number,
): Promise<Measurement[]> {
  const [ours, theirs] = bots.map((bot) => new DigCounter(bot));
  const duel = new Duel([ours, theirs], 1, PIECES);
  const formatBoth = (measurements: readonly string[]): string =>
    `${measurements[0]} (${theirs.name} ${measurements[1]})`;
  const measurements = (): Measurement[] => {
    const { won, low, high } = duel.winShare ?? { won: 0, low: 0, high: 1 };
    const rounds = `${duel.scores.map(({ wins }) => wins).join(' to ')}, ${duel.draws} drawn`;
    const forfeits = duel.scores.map((score) => score.forfeits).join(' and ');
    const attack = formatBoth(duel.scores.map(({ attack, pieces }) => formatRatio(attack, pieces)));
    const time = formatBoth(bots.map(({ msPerMove }) => `${msPerMove?.toFixed(1)} ms`));
    return [
      {
        work: `Grandmaster: decided rounds won against ${against}`,
        measured: `${formatPercent(won, 0)} (${formatPercent(low, 0)} to ${formatPercent(high, 0)}): ${rounds}, ${forfeits} forfeited; attack ${attack} and ${time} a piece`,
        target: `at least ${formatPercent(target, 0)}`,
        met: won >= target,
      },
      {
        work: `Grandmaster: garbage rows dug a piece in those rounds, from a height of ${HIGH_STACK_ROWS}`,
        measured: formatBoth(
          [ours, theirs].map(({ rows, pieces }) => `${formatRatio(rows, pieces)} in ${pieces} pieces`),
        ),
        target: 'at least 0.60',
        met: ours.rows / ours.pieces >= 0.6,
      },
    ];
  };
  while (duel.decidedRounds < DECIDED_ROUNDS && duel.rounds < 4 * DECIDED_ROUNDS) {
    await duel.playNextRound();
    await duel.playNextRound();
    // A duel can take hours, so print the standing after each pair.
    console.error(
      measurements()
        .map(({ measured }) => measured)
        .join('; dug '),
    );
  }
  return measurements();
}

function measureSoloAttack(): Measurement {
  const before = getCpuTime();
  const stats = Array.from({ length: 10 }, (_, index) => {
    const game = new Game({ mode: 'zen', seed: index + 1 });
    autoplay(game, { strength: getFullStrength('attack'), pieces: 500, send: (key) => game.apply(key) });
    return game.tally;
  });
  const [attack, pieces, wipes] = (['attack', 'pieces', 'wipes'] as const).map((figure) =>
    sum(stats.map((tally) => tally[figure])),
  );
  return {
    work: 'Grandmaster: attack a piece alone, 10 games of 500 pieces',
    measured: `${formatRatio(attack, pieces, 3)}, with ${wipes} top-outs, at ${formatRatio(getCpuTime() - before, pieces, 1)} ms a piece`,
    target: 'at least 1.0',
    met: attack >= pieces && wipes === 0,
  };
}

function skipped(against: string, hint: string): Measurement {
  return { work: `Grandmaster against ${against}`, measured: 'skipped', target: hint, met: true };
}

export async function benchGrandmaster(): Promise<Measurement[]> {
  if (!process.env.ROUNDS)
    return [measureSoloAttack(), skipped('Master', 'set ROUNDS; each takes a minute or two')];
  const bots = [
    new InProcessBot('Grandmaster', getFullStrength('attack')),
    new InProcessBot('Master', { goal: 'attack', effort: FULL_EFFORT }),
  ];
  return [measureSoloAttack(), ...(await measureDuel('Master', bots, 0.65))];
}

export async function benchOutside(): Promise<Measurement[]> {
  const command = process.env.OUTSIDE_BOT;
  if (!command) return [skipped('an outside bot', 'set OUTSIDE_BOT to its command')];
  const bots = [
    new TbpDuelPlayer({ name: 'Grandmaster', command: BUILT_IN_BOT_COMMAND }, THINK_MS, systemClock),
    new TbpDuelPlayer({ name: 'the other', command }, THINK_MS, systemClock),
  ];
  try {
    return await measureDuel('the outside bot, both through the protocol', bots, 0.7);
  } finally {
    for (const bot of bots) bot.close();
  }
}
