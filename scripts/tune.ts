// Tunes the bot's weights by self-play, starting from the current weights:
//   npm run build && npm run tune -- attack|garbage [generations] [effort] [rules]
// After each generation it prints a table for src/games/tetris/bot/search/weights.ts.
// It runs the build, because tsx's version of the search is several times slower.
import { parseInteger, sum } from '../dist/core/numbers';
import { getNextSeed, Random } from '../dist/core/Random';
import { autoplay } from '../dist/games/tetris/bot/autoplay';
import type { Bot } from '../dist/games/tetris/bot/Bot';
import { planWithHeuristics } from '../dist/games/tetris/bot/search/HeuristicSearch';
import { getWeights } from '../dist/games/tetris/bot/search/tunings';
import type { Weights } from '../dist/games/tetris/bot/search/weights';
import { getRuleSet } from '../dist/games/tetris/engine/rules';
import { getSurge } from '../dist/games/tetris/engine/rules/attack';
import { Game } from '../dist/index';

type Feature = keyof Weights;
type Perturbation = Readonly<Record<Feature, number>>;

/** How a set of weights is tried out. */
interface Trial {
  readonly weights: Weights;
  readonly effort: number;
  /** The id of the rule set. */
  readonly rules: string;
  readonly seed: number;
}

/** Plays a trial and returns its score. Higher is better. */
type Objective = (trial: Trial) => number;

/**
 * The weights that are not tuned: those that set the scale, and `fullSurge`, which decides when a surge is released. A
 * weight of 0 is not tuned either, because it means nothing to the goal or under the rules.
 */
const FIXED_FEATURES: readonly Feature[] = ['attack', 'storedAttack', 'progress', 'fullSurge'];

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
  attack: (trial) => (measureAttackPerPiece(trial, 0) + measureAttackPerPiece(trial, 10)) / 2,
  garbage: (trial) =>
    (measureRowsPerPiece(trial) + measureRowsPerPiece({ ...trial, seed: getNextSeed(trial.seed) })) / 2,
};

function createBotWithWeights(weights: Weights): Bot {
  return (state, strength) => planWithHeuristics(state, strength, weights);
}

/**
 * Plays Versus and returns the attack per piece. Up to five rows of garbage arrive about every `garbageInterval`
 * pieces, or never if it is 0. After a top-out, the unplayed pieces count as no attack. A surge that is still stored
 * at the end counts as sent.
 */
function measureAttackPerPiece({ weights, effort, rules, seed }: Trial, garbageInterval: number): number {
  const game = new Game({ mode: 'versus', rules, seed });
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
  const storedRows = game.isOver ? 0 : getSurge(game.rules, game.streaks.backToBackChain);
  return (game.tally.attack + storedRows) / ATTACK_PIECES;
}

function measureRowsPerPiece({ weights, effort, rules, seed }: Trial): number {
  const game = new Game({ mode: 'dig', rows: 100, rules, seed });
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
  { weights, effort, rules }: Omit<Trial, 'seed'>,
  objective: Objective,
  generation: number,
): { weights: Weights; score: number } {
  const random = Random.fromSeed(generation, 'tuning');
  const pairs = Array.from({ length: PAIRS_PER_GENERATION }, (_, pair) => {
    const perturbation = mapWeights(weights, (feature) =>
      FIXED_FEATURES.includes(feature) || weights[feature] === 0 ? 0 : random.pick([-1, 1]),
    );
    const seed = FIRST_SEED + generation * PAIRS_PER_GENERATION + pair;
    const [plus, minus] = [1, -1].map((sign) =>
      objective({ weights: perturb(weights, perturbation, sign), effort, rules, seed }),
    );
    return { perturbation, gain: plus - minus, score: (plus + minus) / 2 };
  });
  const length = Math.hypot(...pairs.map(({ gain }) => gain)) || 1;
  const gradient = mapWeights(
    weights,
    (feature) => sum(pairs.map(({ perturbation, gain }) => perturbation[feature] * gain)) / length,
  );
  return {
    weights: perturb(weights, gradient, LEARNING_RATE / SPREAD),
    score: sum(pairs.map(({ score }) => score)) / PAIRS_PER_GENERATION,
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

function main([goal, generations = '30', effort = '2000', rules = 'modern']: string[]): void {
  if (goal !== 'attack' && goal !== 'garbage')
    throw new Error('Name the weights to tune: attack or garbage.');
  const generationCount = parseInteger(generations, 'Generations', { min: 1, max: 10_000 });
  const nodesPerPiece = parseInteger(effort, 'Effort', { min: 1, max: 1_000_000 });
  const history = [getWeights(getRuleSet(rules), goal)];
  for (let generation = 1; generation <= generationCount; generation++) {
    const { weights, score } = evolve(
      { weights: history[generation - 1], effort: nodesPerPiece, rules },
      OBJECTIVES[goal],
      generation,
    );
    history.push(weights);
    console.log(`${generation} scored ${score.toFixed(3)}: ${JSON.stringify(averageLaterHalf(history))}`);
  }
}

main(process.argv.slice(2));
