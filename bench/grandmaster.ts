// All from the build: that is what players run, and tsx's version is several times slower.
import { join } from 'node:path';
import { sum } from '../dist/core/numbers';
import { systemClock } from '../dist/core/systemClock';
import { autoplay } from '../dist/games/tetris/bot/autoplay';
import type { BotStrength, MovePlan } from '../dist/games/tetris/bot/Bot';
import { createBot } from '../dist/games/tetris/bot/createBot';
import { Grid } from '../dist/games/tetris/engine/Grid';
import { FULL_EFFORT } from '../dist/games/tetris/modes/opponents';
import { Duel, type DuelPlayer } from '../dist/games/tetris/tbp/duel/Duel';
import { TbpDuelPlayer } from '../dist/games/tetris/tbp/duel/TbpDuelPlayer';
import { ForfeitError } from '../dist/games/tetris/tbp/messages';
import { Game } from '../dist/index';
import { formatPercent, formatRatio } from '../dist/text/format';
import { getFullStrength } from '../src/games/tetris/bot/Bot';
import type { GameState } from '../src/games/tetris/movegen/GameState';
import type { Figure } from './figure';

const DECIDED_ROUNDS = Number(process.env.ROUNDS ?? 100);
const PIECES = 1000;
const MS = 30;
const PRESSED_HEIGHT = 15;
const OURS = `"${process.execPath}" "${join(__dirname, '../bin/lcr-tui.js')}" bot --tbp`;

const cpuTime = (): number => sum(Object.values(process.cpuUsage())) / 1000;

/** Plays in this process, and so sees the meter. */
class OwnBot implements DuelPlayer {
  private readonly player = createBot();
  private readonly times: number[] = [];

  constructor(
    readonly name: string,
    private readonly strength: BotStrength,
  ) {}

  get msPerMove(): number {
    return sum(this.times) / this.times.length;
  }

  async move(sight: GameState): Promise<MovePlan> {
    const before = cpuTime();
    const plan = this.player(sight, this.strength);
    this.times.push(cpuTime() - before);
    if (!plan) throw new ForfeitError('found no move');
    return plan;
  }
}

/** Counts the rows of garbage that a bot clears while its stack is high. */
class Digger implements DuelPlayer {
  pieces = 0;
  rows = 0;

  constructor(private readonly bot: DuelPlayer) {}

  get name(): string {
    return this.bot.name;
  }

  async move(sight: GameState): Promise<MovePlan> {
    const plan = await this.bot.move(sight);
    const grid = new Grid(sight.board);
    if (grid.stackHeight < PRESSED_HEIGHT) return plan;
    const before = grid.garbageRows;
    grid.place(plan).clearFullRows();
    this.pieces++;
    this.rows += before - grid.garbageRows;
    return plan;
  }
}

/** From seed 1, which training never sees. Rounds come in pairs, so that neither bot moves first more often. */
async function duelFigures(
  against: string,
  bots: readonly (OwnBot | TbpDuelPlayer)[],
  target: number,
): Promise<Figure[]> {
  const [ours, theirs] = bots.map((bot) => new Digger(bot));
  const duel = new Duel([ours, theirs], 1, PIECES);
  const both = (figures: readonly string[]): string => `${figures[0]} (${theirs.name} ${figures[1]})`;
  const figures = (): Figure[] => {
    const { won, low, high } = duel.winShare ?? { won: 0, low: 0, high: 1 };
    const rounds = `${duel.scores.map(({ wins }) => wins).join(' to ')}, ${duel.draws} drawn`;
    const forfeits = duel.scores.map((score) => score.forfeits).join(' and ');
    const attack = both(duel.scores.map(({ attack, pieces }) => formatRatio(attack, pieces)));
    const time = both(bots.map(({ msPerMove }) => `${msPerMove?.toFixed(1)} ms`));
    return [
      {
        work: `Grandmaster: decided rounds won against ${against}`,
        measured: `${formatPercent(won, 0)} (${formatPercent(low, 0)} to ${formatPercent(high, 0)}): ${rounds}, ${forfeits} forfeited; attack ${attack} and ${time} a piece`,
        target: `at least ${formatPercent(target, 0)}`,
        met: won >= target,
      },
      {
        work: `Grandmaster: garbage rows dug a piece in those rounds, from a height of ${PRESSED_HEIGHT}`,
        measured: both(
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
    // It can take hours, so it shows how it stands.
    console.error(
      figures()
        .map(({ measured }) => measured)
        .join('; dug '),
    );
  }
  return figures();
}

function aloneFigure(): Figure {
  const before = cpuTime();
  const tallies = Array.from({ length: 10 }, (_, index) => {
    const game = new Game({ mode: 'zen', seed: index + 1 });
    autoplay(game, { strength: getFullStrength('attack'), pieces: 500, send: (key) => game.apply(key) });
    return game.tally;
  });
  const [attack, pieces, wipes] = (['attack', 'pieces', 'wipes'] as const).map((figure) =>
    sum(tallies.map((tally) => tally[figure])),
  );
  return {
    work: 'Grandmaster: attack a piece alone, 10 games of 500 pieces',
    measured: `${formatRatio(attack, pieces, 3)}, with ${wipes} top-outs, at ${formatRatio(cpuTime() - before, pieces, 1)} ms a piece`,
    target: 'at least 1.0',
    met: attack >= pieces && wipes === 0,
  };
}

function skipped(against: string, cure: string): Figure {
  return { work: `Grandmaster against ${against}`, measured: 'skipped', target: cure, met: true };
}

export async function benchGrandmaster(): Promise<Figure[]> {
  if (!process.env.ROUNDS)
    return [aloneFigure(), skipped('Master', 'set ROUNDS; each takes a minute or two')];
  const bots = [
    new OwnBot('Grandmaster', getFullStrength('attack')),
    new OwnBot('Master', { goal: 'attack', effort: FULL_EFFORT }),
  ];
  return [aloneFigure(), ...(await duelFigures('Master', bots, 0.65))];
}

export async function benchOutside(): Promise<Figure[]> {
  const command = process.env.OUTSIDE_BOT;
  if (!command) return [skipped('an outside bot', 'set OUTSIDE_BOT to its command')];
  const bots = [
    new TbpDuelPlayer({ name: 'Grandmaster', command: OURS }, MS, systemClock),
    new TbpDuelPlayer({ name: 'the other', command }, MS, systemClock),
  ];
  try {
    return await duelFigures('the outside bot, both through the protocol', bots, 0.7);
  } finally {
    for (const bot of bots) bot.close();
  }
}
