// Trains the Grandmaster's network on matches against itself:
//   npm run train -- FILE [generations] [first rate] [last rate] [effort]
// It starts from the network in FILE, or from a random network if there is no such file, and rewrites FILE as it
// goes.
import { existsSync, writeFileSync } from 'node:fs';
import { sum } from '../../dist/core/numbers';
import { Random } from '../../dist/core/Random';
import { HIDDEN_UNITS, NeuralNet, WEIGHT_SCALE } from '../../dist/games/tetris/bot/grandmaster/NeuralNet';
import { NeuralNetEvaluator } from '../../dist/games/tetris/bot/grandmaster/NeuralNetEvaluator';
import { INPUT_ROW_COUNT } from '../../dist/games/tetris/bot/grandmaster/NeuralNetInput';
import { playSelfPlayRound, type TrainingExample } from './selfPlay';

const EXAMPLES_PER_GENERATION = 5000;
const GENERATIONS_PER_REPORT = 50;
/** Every example changes the output weights, so they take smaller steps than the input weights. */
const OUTPUT_RATE_FACTOR = 0.05;

function createRandomNetwork(random: Random): NeuralNet {
  const inputWeights = Float64Array.from(
    { length: INPUT_ROW_COUNT * HIDDEN_UNITS },
    () => (random.below(201) - 90) / 1000,
  );
  const outputWeights = Float64Array.from({ length: HIDDEN_UNITS }, (_, unit) =>
    unit % 2 === 0 ? 0.4 : -0.4,
  );
  return new NeuralNet(inputWeights, outputWeights);
}

/** Takes one step of gradient descent for each example, and returns the root mean squared error. */
function train(
  network: NeuralNet,
  examples: readonly TrainingExample[],
  rate: number,
  random: Random,
): number {
  const { inputWeights, outputWeights } = network;
  const evaluator = new NeuralNetEvaluator(network);
  const unitCount = outputWeights.length;
  const steps = new Float64Array(unitCount);
  let squaredErrors = 0;
  for (const { node, upcoming, target } of random.shuffled(examples)) {
    evaluator.setUpcomingPieces(upcoming);
    const error = target - evaluator.evaluate(node);
    squaredErrors += error * error;
    for (let unit = 0; unit < unitCount; unit++) {
      steps[unit] = evaluator.units[unit] > 0 ? rate * error * outputWeights[unit] : 0;
      outputWeights[unit] += OUTPUT_RATE_FACTOR * rate * error * Math.max(0, evaluator.units[unit]);
    }
    for (const input of [evaluator.upcomingInput, evaluator.nodeInput])
      for (let i = 0; i < input.count; i++)
        for (let unit = 0; unit < unitCount; unit++)
          inputWeights[input.activeRows[i] * unitCount + unit] += steps[unit];
  }
  return Math.sqrt(squaredErrors / examples.length);
}

function saveNetwork({ inputWeights, outputWeights }: NeuralNet, file: string): void {
  const formatWeights = (numbers: Float64Array): string =>
    `[${[...numbers].map((weight) => Math.round(weight * WEIGHT_SCALE))}]`;
  const lines = Array.from({ length: INPUT_ROW_COUNT }, (_, row) =>
    formatWeights(inputWeights.subarray(row * HIDDEN_UNITS, (row + 1) * HIDDEN_UNITS)),
  );
  writeFileSync(file, `{"worths":${formatWeights(outputWeights)},"rows":[\n${lines.join(',\n')}\n]}\n`);
}

function main([file, ...numbers]: string[]): void {
  const [generations = 1000, firstRate = 0.001, lastRate = 0.0001, effort = 1] = numbers.map(Number);
  if (!file || numbers.some((number) => !(Number(number) > 0)))
    throw new Error('Give a file, and then any of: generations, first rate, last rate, effort.');
  // Training has its own random stream, so no seed of the benchmark deals the same pieces.
  const random = Random.fromSeed(generations, `training from ${firstRate}`);
  const network = existsSync(file) ? NeuralNet.load(file) : createRandomNetwork(random);
  let [pieces, attack, losses] = [0, 0, 0];
  for (let generation = 1; generation <= generations; generation++) {
    const examples: TrainingExample[] = [];
    while (examples.length < EXAMPLES_PER_GENERATION) {
      const round = playSelfPlayRound(network, effort, random);
      examples.push(...round.examples);
      losses += round.losses;
    }
    pieces += examples.length;
    attack += sum(examples.map(({ node }) => node.attack));
    const error = train(
      network,
      examples,
      firstRate * (lastRate / firstRate) ** (generation / generations),
      random,
    );
    if (generation % GENERATIONS_PER_REPORT !== 0 && generation < generations) continue;
    saveNetwork(network, file);
    console.log(
      `${generation}: attack ${(attack / pieces).toFixed(3)} a piece, a loss in ${Math.round(pieces / losses)}, error ${error.toFixed(2)}, ${Math.round(process.cpuUsage().user / 1e6)} s`,
    );
    [pieces, attack, losses] = [0, 0, 0];
  }
}

main(process.argv.slice(2));
