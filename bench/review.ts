import { recordBotGame, type TestGameOptions } from '../__tests__/support/botGames';
// The searches are imported from the build, which is what players run. The version that tsx compiles is several times
// slower.
import { createBot } from '../dist/games/tetris/bot/createBot';
import { findMistakes } from '../dist/games/tetris/review/findMistakes';
import { sum } from '../src/core/numbers';
import { Random } from '../src/core/Random';
import { OPPONENT_LEVELS } from '../src/games/tetris/modes/opponents';
import { getFullStrength } from '../src/games/tetris/bot/strengths';
import type { MovePlan, Bot, BotStrength } from '../src/games/tetris/bot/Bot';
import type { RuleSet } from '../src/games/tetris/engine/rules/RuleSet';
import { tetrioRules } from '../src/games/tetris/engine/rules/tetrio';
import type { Goal } from '../src/games/tetris/modes/Mode';
import { createReviewInput } from '../src/games/tetris/review/replayInput';
import type { Mistake } from '../src/games/tetris/review/findMistakes';
import { selectReviewTarget } from '../src/games/tetris/review/ReviewTarget';
import { formatInteger } from '../src/text/format';
import { findBlunder } from './blunders';
import type { Measurement } from './Measurement';

/** The first seed of the reported result. Try changes to the review on other seeds, with `FIRST_SEED=1 GAMES=40`. */
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 700_001);
const GAMES = Number(process.env.GAMES ?? 100);
const MAX_PIECES = 60;
/** The blunder is at least this many pieces from either end of the clean game. */
const MARGIN = 6;
const MODES = [{ mode: 'zen' }, { mode: 'sprint', lines: 20 }, { mode: 'zen' }, { mode: 'dig', rows: 18 }];

type Level = (goal: Goal, rules: RuleSet) => BotStrength;
/**
 * A player with a fifth of full effort. In Sprint and Dig, full strength is the review's own search, so the two would
 * agree by construction.
 */
const expert: Level = (goal) => ({ goal, effort: OPPONENT_LEVELS[3].effort });

interface ReviewedGame {
  readonly pieces: number;
  readonly mistakes: readonly Mistake[];
}

interface Trial {
  readonly mode: string;
  readonly clean: ReviewedGame;
  readonly planted: ReviewedGame;
  /** The index of the blunder among the planted game's pieces. */
  readonly blunder: number;
}

function createPlayer(level: Level): Bot {
  const player = createBot();
  return (state, { goal }) => player(state, level(goal, state.rules));
}

function playAndReview(options: TestGameOptions, player: Bot): ReviewedGame {
  const { pieces, goal } = selectReviewTarget(createReviewInput(recordBotGame(options, player, MAX_PIECES)));
  return { pieces: pieces.length, mistakes: findMistakes(pieces, goal) };
}

/** Plays one game twice: once cleanly, and once with a blunder at a random piece, from which the bot plays on. */
function runTrial(options: TestGameOptions & { seed: number }, level: Level): Trial {
  const [first, second] = [createPlayer(level), createPlayer(level)];
  const random = Random.fromSeed(options.seed, 'blunder');
  const turns: { soundMove: MovePlan | undefined; blunder: MovePlan | undefined }[] = [];
  const recordingPlayer: Bot = (state, strength) => {
    const soundMove = first(state, strength);
    turns.push({ soundMove, blunder: soundMove && findBlunder(state, soundMove, random) });
    return soundMove;
  };
  const clean = playAndReview(options, recordingPlayer);
  const candidates = turns.flatMap(({ blunder }, index) =>
    blunder && index >= MARGIN && index < turns.length - MARGIN ? [index] : [],
  );
  const blunder = random.pick(candidates);
  const script = [...turns.slice(0, blunder).map(({ soundMove }) => soundMove), turns[blunder].blunder];
  const planted = playAndReview(options, (state, strength) => script.shift() ?? second(state, strength));
  return { mode: options.mode, clean, planted, blunder };
}

function isRankedFirst({ planted, blunder }: Trial): boolean {
  return planted.mistakes.at(0)?.index === blunder;
}

/** Compares the reported cost of a blunder in Dig with the extra pieces that the game really took. */
function measureCost(name: string, trials: readonly Trial[]): Measurement {
  const digs = trials.filter(({ mode }) => mode === 'dig');
  const mean = (of: (trialResult: Trial) => number): number => sum(digs.map(of)) / digs.length;
  const reported = mean(
    ({ planted, blunder }) => planted.mistakes.find(({ index }) => index === blunder)?.cost ?? 0,
  );
  const taken = mean(({ planted, clean }) => planted.pieces - clean.pieces);
  return {
    work: `Review: mean cost of the blunder in Dig, ${name}`,
    measured: `${reported.toFixed(1)} pieces; the games took ${taken.toFixed(1)} more`,
    target: 'within a factor of 2',
    met: reported <= 2 * taken && taken <= 2 * reported,
  };
}

function measureLevel(name: string, level: Level, rules?: string): Measurement[] {
  const trials = Array.from({ length: GAMES }, (_, game) =>
    runTrial({ ...MODES[game % MODES.length], rules, seed: FIRST_SEED + game }, level),
  );
  const byMode = [...new Set(MODES.map(({ mode }) => mode))].map((mode) => {
    const modeTrials = trials.filter((trialResult) => trialResult.mode === mode);
    return `${mode} ${modeTrials.filter(isRankedFirst).length} of ${modeTrials.length}`;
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
    measureCost(name, trials),
  ];
}

/** Times the review of a long game, which has a blunder at every tenth piece that allows one. */
function measureSpeed(length: number, maxSeconds: number, rules?: string): Measurement {
  const random = Random.fromSeed(FIRST_SEED, 'blunder');
  const player = createPlayer(expert);
  let placed = 0;
  const blunderingPlayer: Bot = (state, strength) => {
    const soundMove = player(state, strength);
    return (soundMove && ++placed % 10 === 0 && findBlunder(state, soundMove, random)) || soundMove;
  };
  const { pieces, goal } = selectReviewTarget(
    createReviewInput(recordBotGame({ mode: 'zen', rules, seed: FIRST_SEED }, blunderingPlayer, length)),
  );
  const before = process.cpuUsage();
  findMistakes(pieces, goal);
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  return {
    work: `Review: CPU time for a game of ${pieces.length} pieces`,
    measured: `${seconds.toFixed(1)} s`,
    target: `at most ${maxSeconds} s`,
    met: seconds <= maxSeconds,
  };
}

export async function benchReview(): Promise<Measurement[]> {
  return [
    ...measureLevel('full strength', getFullStrength),
    ...measureLevel('Expert', expert),
    measureSpeed(500, 10),
  ];
}

/** The Expert plays, because under these rules full strength is the review's own search in every mode. */
export async function benchTetrioReview(): Promise<Measurement[]> {
  return [...measureLevel('Expert', expert, tetrioRules.id), measureSpeed(600, 6, tetrioRules.id)];
}
