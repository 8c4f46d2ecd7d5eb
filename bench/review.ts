import { botGame, type Options } from '../__tests__/support/botGames';
// The searches come from the build: that is what players run, and tsx's version is several times slower.
import { createBot } from '../dist/games/tetris/bot/createBot';
import { review } from '../dist/games/tetris/review/review';
import { sum } from '../src/core/numbers';
import { Random } from '../src/core/Random';
import { OPPONENT_LEVELS } from '../src/games/tetris/modes/opponents';
import { getFullStrength } from '../src/games/tetris/bot/Bot';
import type { MovePlan, Bot, BotStrength } from '../src/games/tetris/bot/Bot';
import type { Goal } from '../src/games/tetris/modes/Mode';
import { reviewInputOf } from '../src/games/tetris/review/replayInput';
import type { Mistake } from '../src/games/tetris/review/review';
import { subjectOf } from '../src/games/tetris/review/subject';
import { formatInteger } from '../src/text/format';
import { blunderAt } from './blunders';
import type { Figure } from './figure';

/** Try a change to the review on other seeds, with `FIRST_SEED=1 GAMES=40`, and keep these for the result. */
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 700_001);
const GAMES = Number(process.env.GAMES ?? 100);
const LONGEST = 60;
/** The blunder is at least this many pieces from either end of the clean game. */
const MARGIN = 6;
const MODES = [{ mode: 'zen' }, { mode: 'sprint', lines: 20 }, { mode: 'zen' }, { mode: 'dig', rows: 18 }];

type Level = (goal: Goal) => BotStrength;
/** In Sprint and Dig, full strength is the review's own search, so the two agree by construction. This is a fifth of it. */
const expert: Level = (goal) => ({ goal, effort: OPPONENT_LEVELS[3].effort });

interface Reviewed {
  readonly pieces: number;
  readonly mistakes: readonly Mistake[];
}

interface Trial {
  readonly mode: string;
  readonly clean: Reviewed;
  readonly planted: Reviewed;
  /** Which of the planted game's pieces. */
  readonly blunder: number;
}

function playerAt(level: Level): Bot {
  const player = createBot();
  return (sight, { goal }) => player(sight, level(goal));
}

function reviewed(options: Options, player: Bot): Reviewed {
  const { pieces, goal } = subjectOf(reviewInputOf(botGame(options, player, LONGEST)));
  return { pieces: pieces.length, mistakes: review(pieces, goal) };
}

/** One game played twice: as it comes, and with a blunder at a random piece, from which the bot plays on. */
function trial(options: Options & { seed: number }, level: Level): Trial {
  const [first, second] = [playerAt(level), playerAt(level)];
  const random = Random.fromSeed(options.seed, 'blunder');
  const turns: { sound: MovePlan | undefined; blunder: MovePlan | undefined }[] = [];
  const noting: Bot = (sight, strength) => {
    const sound = first(sight, strength);
    turns.push({ sound, blunder: sound && blunderAt(sight, sound, random) });
    return sound;
  };
  const clean = reviewed(options, noting);
  const chances = turns.flatMap(({ blunder }, index) =>
    blunder && index >= MARGIN && index < turns.length - MARGIN ? [index] : [],
  );
  const blunder = random.pick(chances);
  const script = [...turns.slice(0, blunder).map(({ sound }) => sound), turns[blunder].blunder];
  const planted = reviewed(options, (sight, strength) => script.shift() ?? second(sight, strength));
  return { mode: options.mode, clean, planted, blunder };
}

function isRankedFirst({ planted, blunder }: Trial): boolean {
  return planted.mistakes.at(0)?.index === blunder;
}

/** Whether a cost means what it says: a blunder in Dig really does take more pieces. */
function costFigure(name: string, trials: readonly Trial[]): Figure {
  const digs = trials.filter(({ mode }) => mode === 'dig');
  const mean = (of: (one: Trial) => number): number => sum(digs.map(of)) / digs.length;
  const said = mean(
    ({ planted, blunder }) => planted.mistakes.find(({ index }) => index === blunder)?.cost ?? 0,
  );
  const taken = mean(({ planted, clean }) => planted.pieces - clean.pieces);
  return {
    work: `Review: mean cost of the blunder in Dig, ${name}`,
    measured: `${said.toFixed(1)} pieces; the games took ${taken.toFixed(1)} more`,
    target: 'within a factor of 2',
    met: said <= 2 * taken && taken <= 2 * said,
  };
}

function figuresAt(name: string, level: Level): Figure[] {
  const trials = Array.from({ length: GAMES }, (_, game) =>
    trial({ ...MODES[game % MODES.length], seed: FIRST_SEED + game }, level),
  );
  const byMode = [...new Set(MODES.map(({ mode }) => mode))].map((mode) => {
    const own = trials.filter((one) => one.mode === mode);
    return `${mode} ${own.filter(isRankedFirst).length} of ${own.length}`;
  });
  const first = trials.filter(isRankedFirst).length;
  const faulted = sum(trials.map(({ clean }) => clean.mistakes.length));
  const placed = sum(trials.map(({ clean }) => clean.pieces));
  return [
    {
      work: `Review: a planted blunder ranked first, ${name}`,
      measured: `${first} of ${GAMES} (${byMode.join(', ')})`,
      target: 'at least 90 in 100',
      met: first >= 0.9 * GAMES,
    },
    {
      work: `Review: placements faulted in the clean games, ${name}`,
      measured: `${faulted} of ${formatInteger(placed)}`,
      target: 'fewer than 1 in 200',
      met: 200 * faulted < placed,
    },
    costFigure(name, trials),
  ];
}

/** A long game, with a blunder at every tenth piece that allows one. */
function speedFigure(): Figure {
  const random = Random.fromSeed(FIRST_SEED, 'blunder');
  const player = playerAt(expert);
  let placed = 0;
  const slipping: Bot = (sight, strength) => {
    const sound = player(sight, strength);
    return (sound && ++placed % 10 === 0 && blunderAt(sight, sound, random)) || sound;
  };
  const { pieces, goal } = subjectOf(
    reviewInputOf(botGame({ mode: 'zen', seed: FIRST_SEED }, slipping, 500)),
  );
  const before = process.cpuUsage();
  review(pieces, goal);
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  return {
    work: `Review: CPU time for a game of ${pieces.length} pieces`,
    measured: `${seconds.toFixed(1)} s`,
    target: 'at most 10 s',
    met: seconds <= 10,
  };
}

export async function benchReview(): Promise<Figure[]> {
  return [...figuresAt('full strength', getFullStrength), ...figuresAt('Expert', expert), speedFigure()];
}
