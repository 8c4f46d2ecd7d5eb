// Tunes the bot's weights by self-play, starting from the present ones:
//   npm run build && npx tsx scripts/tune.ts attack|dig [generations] [effort]
// After each generation it prints a table for src/games/tetris/bot/search/weights.ts.
// It runs the build, because tsx's version of the search is several times slower.
import { parseInteger, sum } from '../dist/core/numbers';
import { getNextSeed, Random } from '../dist/core/Random';
import { autoplay } from '../dist/games/tetris/bot/autoplay';
import { type Weights, WEIGHTS } from '../dist/games/tetris/bot/search/weights';
import { think } from '../dist/games/tetris/bot/think';
import type { Player } from '../dist/games/tetris/bot/types';
import { Game } from '../dist/index';

type Feature = keyof Weights;
type Nudge = Readonly<Record<Feature, number>>;

interface Course {
  /** The weight that sets the scale, and those that mean nothing to this goal. */
  readonly fixed: readonly Feature[];
  /** Higher is better. */
  score(weights: Weights, effort: number, seed: number): number;
}

/** The benchmark and the tests use seeds below this one, so they report on games that tuning never saw. */
const FIRST_SEED = 1_000_000;
/** Each pair tries one random change and its opposite, on the same seed. */
const PAIRS = 12;
/** The size of a change, as a share of the weight, and the size below which a weight counts as that large. */
const SPREAD = 0.4;
const SMALLEST = 0.05;
const LEARNING_RATE = 0.12;

const PIECES = 500;
const MS_A_PIECE = 400;
const DIG_PIECES = 600;

const COURSES: Readonly<Record<'attack' | 'garbage', Course>> = {
  attack: {
    fixed: ['attack', 'progress'],
    score: (weights, effort, seed) =>
      (attackAPiece(weights, effort, seed, 0) + attackAPiece(weights, effort, seed, 10)) / 2,
  },
  garbage: {
    fixed: ['progress', 'attack', 'chained', 'spinLines', 'wastedT', 'plainClear'],
    score: (weights, effort, seed) =>
      (rowsAPiece(weights, effort, seed) + rowsAPiece(weights, effort, getNextSeed(seed))) / 2,
  },
};

function playerWith(weights: Weights): Player {
  return (sight, strength) => think(sight, strength, weights);
}

/** Under up to five rows of garbage about every `fireEvery` pieces, or none. A top-out forfeits the rest. */
function attackAPiece(weights: Weights, effort: number, seed: number, fireEvery: number): number {
  const game = new Game({ mode: 'versus', seed });
  const opponent = Random.fromSeed(seed, 'opponent');
  autoplay(game, {
    strength: { goal: 'attack', effort },
    pieces: PIECES,
    player: playerWith(weights),
    send: (command) => game.apply(command),
    onPiece(placed) {
      if (fireEvery > 0 && opponent.below(fireEvery) === 0) game.receive(1 + opponent.below(5));
      game.advanceTo(placed * MS_A_PIECE);
    },
  });
  return game.tally.attack / PIECES;
}

function rowsAPiece(weights: Weights, effort: number, seed: number): number {
  const game = new Game({ mode: 'dig', rows: 100, seed });
  autoplay(game, {
    strength: { goal: 'garbage', effort },
    pieces: DIG_PIECES,
    player: playerWith(weights),
    send: (command) => game.apply(command),
  });
  return (game.setup.rows - game.rowsToDig) / (game.ending === 'goal' ? game.tally.pieces : DIG_PIECES);
}

function mapped(weights: Weights, change: (feature: Feature) => number): Weights {
  const features = Object.keys(weights) as Feature[];
  return Object.fromEntries(features.map((feature) => [feature, change(feature)])) as Weights;
}

function rounded(weight: number): number {
  return Number(weight.toFixed(3));
}

function nudged(weights: Weights, nudge: Nudge, amount: number): Weights {
  return mapped(weights, (feature) => {
    const size = Math.max(SMALLEST, Math.abs(weights[feature]));
    return rounded(weights[feature] + amount * SPREAD * size * nudge[feature]);
  });
}

/** One step of an evolution strategy: move along each random change by how much it beat its opposite. */
function evolve(
  weights: Weights,
  course: Course,
  effort: number,
  generation: number,
): { weights: Weights; score: number } {
  const random = Random.fromSeed(generation, 'tuning');
  const trials = Array.from({ length: PAIRS }, (_, pair) => {
    const nudge = mapped(weights, (feature) => (course.fixed.includes(feature) ? 0 : random.pick([-1, 1])));
    const seed = FIRST_SEED + generation * PAIRS + pair;
    const [plus, minus] = [1, -1].map((sign) => course.score(nudged(weights, nudge, sign), effort, seed));
    return { nudge, gain: plus - minus, score: (plus + minus) / 2 };
  });
  const length = Math.hypot(...trials.map(({ gain }) => gain)) || 1;
  const slope = mapped(
    weights,
    (feature) => sum(trials.map(({ nudge, gain }) => nudge[feature] * gain)) / length,
  );
  return {
    weights: nudged(weights, slope, LEARNING_RATE / SPREAD),
    score: sum(trials.map(({ score }) => score)) / PAIRS,
  };
}

/** Near the best weights the steps are mostly luck, which the mean of the later half evens out. */
function settled(history: readonly Weights[]): Weights {
  const later = history.slice(Math.floor(history.length / 2));
  return mapped(later[0], (feature) => rounded(sum(later.map((weights) => weights[feature])) / later.length));
}

function main([goal, generations = '30', effort = '2000']: string[]): void {
  if (goal !== 'attack' && goal !== 'garbage')
    throw new Error('Name the weights to tune: attack or garbage.');
  const last = parseInteger(generations, 'Generations', { min: 1, max: 10_000 });
  const positions = parseInteger(effort, 'Effort', { min: 1, max: 1_000_000 });
  const history = [WEIGHTS[goal]];
  for (let generation = 1; generation <= last; generation++) {
    const { weights, score } = evolve(history[generation - 1], COURSES[goal], positions, generation);
    history.push(weights);
    console.log(`${generation} scored ${score.toFixed(3)}: ${JSON.stringify(settled(history))}`);
  }
}

main(process.argv.slice(2));
