// Tunes the bot's weights by self-play, starting from the current weights:
//   npm run build && npx tsx scripts/tune.ts attack|garbage [generations] [effort]
// After each generation it prints a table for src/games/tetris/bot/search/weights.ts.
// It runs the build, because tsx's version of the search is several times slower.
import { parseInteger, sum } from '../dist/core/numbers';
import { getNextSeed, Random } from '../dist/core/Random';
import { autoplay } from '../dist/games/tetris/bot/autoplay';
import type { Bot } from '../dist/games/tetris/bot/Bot';
import { planWithHeuristics } from '../dist/games/tetris/bot/search/HeuristicSearch';
import { getWeights } from '../dist/games/tetris/bot/search/tunings';
import { modernRules } from '../dist/games/tetris/engine/rules/modern';
import type { Weights } from '../dist/games/tetris/bot/search/weights';
import { Game } from '../dist/index';

type Feature = keyof Weights;
type Perturbation = Readonly<Record<Feature, number>>;

interface Objective {
  /** The weights that are not tuned: the weight that sets the scale, and those that mean nothing to this goal. */
  readonly fixedFeatures: readonly Feature[];
  /** Plays with the weights and returns their score. Higher is better. */
  score(weights: Weights, effort: number, seed: number): number;
}

/** The benchmark and the tests use lower seeds, so they report on games that tuning never saw. */
const FIRST_SEED = 1_000_000;
/** Each pair tries one random change and its opposite, on the same seed. */
const PAIRS_PER_GENERATION = 12;
/**
 * The size of a change, as a share of the weight. A weight nearer to 0 than the minimum size changes as if it had
 * that size.
 */
const SPREAD = 0.4;
const MIN_WEIGHT_SIZE = 0.05;
const LEARNING_RATE = 0.12;

const ATTACK_PIECES = 500;
const MS_PER_PIECE = 400;
const DIG_PIECES = 600;

const OBJECTIVES: Readonly<Record<'attack' | 'garbage', Objective>> = {
  attack: {
    fixedFeatures: ['attack', 'progress'],
    score: (weights, effort, seed) =>
      (measureAttackPerPiece(weights, effort, seed, 0) + measureAttackPerPiece(weights, effort, seed, 10)) /
      2,
  },
  garbage: {
    fixedFeatures: ['progress', 'attack', 'backToBack', 'spinLines', 'wastedT', 'plainClear'],
    score: (weights, effort, seed) =>
      (measureRowsPerPiece(weights, effort, seed) + measureRowsPerPiece(weights, effort, getNextSeed(seed))) /
      2,
  },
};

function createBotWithWeights(weights: Weights): Bot {
  return (state, strength) => planWithHeuristics(state, strength, weights);
}

/**
 * Plays Versus and returns the attack per piece. Up to five rows of garbage arrive about every `garbageInterval`
 * pieces, or never if it is 0. After a top-out, the unplayed pieces count as no attack.
 */
function measureAttackPerPiece(
  weights: Weights,
  effort: number,
  seed: number,
  garbageInterval: number,
): number {
  const game = new Game({ mode: 'versus', seed });
  const opponent = Random.fromSeed(seed, 'opponent');
  autoplay(game, {
    strength: { goal: 'attack', effort },
    pieces: ATTACK_PIECES,
    bot: createBotWithWeights(weights),
    send: (command) => game.apply(command),
    onPiece(placed) {
      if (garbageInterval > 0 && opponent.below(garbageInterval) === 0) game.receive(1 + opponent.below(5));
      game.advanceTo(placed * MS_PER_PIECE);
    },
  });
  return game.tally.attack / ATTACK_PIECES;
}

function measureRowsPerPiece(weights: Weights, effort: number, seed: number): number {
  const game = new Game({ mode: 'dig', rows: 100, seed });
  autoplay(game, {
    strength: { goal: 'garbage', effort },
    pieces: DIG_PIECES,
    bot: createBotWithWeights(weights),
    send: (command) => game.apply(command),
  });
  return (game.setup.rows - game.rowsToDig) / (game.ending === 'goal' ? game.tally.pieces : DIG_PIECES);
}

function mapWeights(weights: Weights, change: (feature: Feature) => number): Weights {
  const features = Object.keys(weights) as Feature[];
  return Object.fromEntries(features.map((feature) => [feature, change(feature)])) as Weights;
}

function roundWeight(weight: number): number {
  return Number(weight.toFixed(3));
}

function perturb(weights: Weights, perturbation: Perturbation, amount: number): Weights {
  return mapWeights(weights, (feature) => {
    const size = Math.max(MIN_WEIGHT_SIZE, Math.abs(weights[feature]));
    return roundWeight(weights[feature] + amount * SPREAD * size * perturbation[feature]);
  });
}

/** Runs one step of an evolution strategy: it moves along each random change by how much that beat its opposite. */
function evolve(
  weights: Weights,
  objective: Objective,
  effort: number,
  generation: number,
): { weights: Weights; score: number } {
  const random = Random.fromSeed(generation, 'tuning');
  const trials = Array.from({ length: PAIRS_PER_GENERATION }, (_, pair) => {
    const perturbation = mapWeights(weights, (feature) =>
      objective.fixedFeatures.includes(feature) ? 0 : random.pick([-1, 1]),
    );
    const seed = FIRST_SEED + generation * PAIRS_PER_GENERATION + pair;
    const [plus, minus] = [1, -1].map((sign) =>
      objective.score(perturb(weights, perturbation, sign), effort, seed),
    );
    return { perturbation, gain: plus - minus, score: (plus + minus) / 2 };
  });
  const length = Math.hypot(...trials.map(({ gain }) => gain)) || 1;
  const gradient = mapWeights(
    weights,
    (feature) => sum(trials.map(({ perturbation, gain }) => perturbation[feature] * gain)) / length,
  );
  return {
    weights: perturb(weights, gradient, LEARNING_RATE / SPREAD),
    score: sum(trials.map(({ score }) => score)) / PAIRS_PER_GENERATION,
  };
}

/**
 * Returns the mean of the later half of the history. Near the best weights the steps are mostly noise, which this
 * evens out.
 */
function averageLaterHalf(history: readonly Weights[]): Weights {
  const later = history.slice(Math.floor(history.length / 2));
  return mapWeights(later[0], (feature) =>
    roundWeight(sum(later.map((weights) => weights[feature])) / later.length),
  );
}

function main([goal, generations = '30', effort = '2000']: string[]): void {
  if (goal !== 'attack' && goal !== 'garbage')
    throw new Error('Name the weights to tune: attack or garbage.');
  const generationCount = parseInteger(generations, 'Generations', { min: 1, max: 10_000 });
  const nodesPerPiece = parseInteger(effort, 'Effort', { min: 1, max: 1_000_000 });
  const history = [getWeights(modernRules, goal)];
  for (let generation = 1; generation <= generationCount; generation++) {
    const { weights, score } = evolve(history[generation - 1], OBJECTIVES[goal], nodesPerPiece, generation);
    history.push(weights);
    console.log(`${generation} scored ${score.toFixed(3)}: ${JSON.stringify(averageLaterHalf(history))}`);
  }
}

main(process.argv.slice(2));
