// Trains the Grandmaster's network on matches against itself:
//   npm run train -- FILE [generations] [first rate] [last rate] [effort]
// It goes on from the network in FILE, or from a random one if there is none, and rewrites the file as it goes.
import { existsSync, writeFileSync } from 'node:fs';
import { sum } from '../../dist/core/numbers';
import { Random } from '../../dist/core/Random';
import { ROWS } from '../../dist/games/tetris/bot/grandmaster/describe';
import { Judge } from '../../dist/games/tetris/bot/grandmaster/Judge';
import { Network, PRECISION, UNITS } from '../../dist/games/tetris/bot/grandmaster/Network';
import { type Example, spar } from './spar';

const EXAMPLES_A_GENERATION = 5000;
const GENERATIONS_A_REPORT = 50;
/** The units' worths are shared by every example, so they take smaller steps than the rows. */
const WORTHS_RATE = 0.05;

function untrained(random: Random): Network {
  const rows = Float64Array.from({ length: ROWS * UNITS }, () => (random.below(201) - 90) / 1000);
  const worths = Float64Array.from({ length: UNITS }, (_, unit) => (unit % 2 === 0 ? 0.4 : -0.4));
  return new Network(rows, worths);
}

/** One step of gradient descent for each example. Gives the root of the mean squared error. */
function learn(network: Network, examples: readonly Example[], rate: number, random: Random): number {
  const { rows, worths } = network;
  const judge = new Judge(network);
  const units = worths.length;
  const steps = new Float64Array(units);
  let squares = 0;
  for (const { position, prospect, outcome } of random.shuffled(examples)) {
    judge.expect(prospect);
    const error = outcome - judge.outlookOf(position);
    squares += error * error;
    for (let unit = 0; unit < units; unit++) {
      steps[unit] = judge.units[unit] > 0 ? rate * error * worths[unit] : 0;
      worths[unit] += WORTHS_RATE * rate * error * Math.max(0, judge.units[unit]);
    }
    for (const facts of [judge.prospectFacts, judge.positionFacts])
      for (let i = 0; i < facts.count; i++)
        for (let unit = 0; unit < units; unit++) rows[facts.rows[i] * units + unit] += steps[unit];
  }
  return Math.sqrt(squares / examples.length);
}

function save({ rows, worths }: Network, file: string): void {
  const text = (numbers: Float64Array): string =>
    `[${[...numbers].map((one) => Math.round(one * PRECISION))}]`;
  const lines = Array.from({ length: ROWS }, (_, row) => text(rows.subarray(row * UNITS, (row + 1) * UNITS)));
  writeFileSync(file, `{"worths":${text(worths)},"rows":[\n${lines.join(',\n')}\n]}\n`);
}

function main([file, ...numbers]: string[]): void {
  const [generations = 1000, firstRate = 0.001, lastRate = 0.0001, effort = 1] = numbers.map(Number);
  if (!file || numbers.some((one) => !(Number(one) > 0)))
    throw new Error('Give a file, and then any of: generations, first rate, last rate, effort.');
  // A stream of its own, so no seed of the benchmark deals these pieces.
  const random = Random.fromSeed(generations, `training from ${firstRate}`);
  const network = existsSync(file) ? Network.load(file) : untrained(random);
  let [pieces, attack, losses] = [0, 0, 0];
  for (let generation = 1; generation <= generations; generation++) {
    const examples: Example[] = [];
    while (examples.length < EXAMPLES_A_GENERATION) {
      const round = spar(network, effort, random);
      examples.push(...round.examples);
      losses += round.losses;
    }
    pieces += examples.length;
    attack += sum(examples.map(({ position }) => position.attack));
    const error = learn(
      network,
      examples,
      firstRate * (lastRate / firstRate) ** (generation / generations),
      random,
    );
    if (generation % GENERATIONS_A_REPORT !== 0 && generation < generations) continue;
    save(network, file);
    console.log(
      `${generation}: attack ${(attack / pieces).toFixed(3)} a piece, a loss in ${Math.round(pieces / losses)}, error ${error.toFixed(2)}, ${Math.round(process.cpuUsage().user / 1e6)} s`,
    );
    [pieces, attack, losses] = [0, 0, 0];
  }
}

main(process.argv.slice(2));
