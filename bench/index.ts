// Runs the benchmarks: all with `npm run bench`, or some with `npm run bench -- launch keys`.
import { cpus } from 'node:os';
import { benchAgainstBaseline } from './baseline';
import { benchBot } from './bot';
import { benchClears } from './clears';
import { benchGrandmaster, benchOutside } from './grandmaster';
import { benchIdle } from './idle';
import { benchImports } from './imports';
import { benchKeys, benchLaunch } from './latency';
import { benchOdds } from './odds';
import { removeHomes } from './pty';
import { benchPuzzles } from './puzzles';
import { benchReview, benchTetrioReview } from './review';
import { benchChurn, benchTable } from './rooms/crowds';
import { benchAttacks, benchJoinKeys, benchSshKeys } from './rooms/latency';
import { benchPhones } from './rooms/phones';
import { benchStorage } from './storage';
import { benchTetrioAlone, benchTetrioDuel, benchTetrioLadder } from './tetrio';
import { benchTetrioReplays } from './tetrioReplays';

const PARTS = {
  launch: benchLaunch,
  keys: benchKeys,
  beside: benchAgainstBaseline,
  rest: benchIdle,
  storage: benchStorage,
  join: benchJoinKeys,
  ssh: benchSshKeys,
  attacks: benchAttacks,
  table: benchTable,
  churn: benchChurn,
  phones: benchPhones,
  odds: benchOdds,
  clears: benchClears,
  bot: benchBot,
  grandmaster: benchGrandmaster,
  outside: benchOutside,
  review: benchReview,
  'tetrio-alone': benchTetrioAlone,
  'tetrio-duel': benchTetrioDuel,
  'tetrio-ladder': benchTetrioLadder,
  'tetrio-review': benchTetrioReview,
  puzzles: benchPuzzles,
  replays: benchTetrioReplays,
  imports: benchImports,
};

async function main(names: string[]): Promise<void> {
  const unknown = names.find((name) => !(name in PARTS));
  if (unknown)
    throw new Error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(' ')}.`);
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  for (const [name, measure] of Object.entries(PARTS)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n## ${name}\n\n| work | measured | target |\n|---|---|---|`);
    for (const { work, measured, target, met } of await measure()) {
      console.log(`| ${work} | ${measured} | ${target}${met ? '' : ' **missed**'} |`);
      if (!met) process.exitCode = 1;
    }
  }
}

void main(process.argv.slice(2)).finally(removeHomes);
