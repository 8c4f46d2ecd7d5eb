import type { CliCommand } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import { printCsv, printJson, printLines, withProgress } from '../../../../command/output';
import { InputError } from '../../../../core/errors';
import { createRandomSeed } from '../../../../core/Random';
import { computeOdds } from '../computeOdds';
import { GAMES, simulate } from '../simulate';
import { NEVER_ENDS } from '../simulation/Playout';
import { chartSaver } from './charts/chartFile';
import { readPosition } from './position';
import { trialChart, trialCsv, trialJson, trialLines } from './simulateReport';

/** `lcr-tui simulate`. */
export const simulateCommand: CliCommand = { run };

async function run(flags: Flags): Promise<void> {
  const format = flags.getExclusiveSwitch('json', 'csv');
  const { names, position } = readPosition(flags);
  const games = flags.getInteger('games', GAMES);
  const seed = flags.seed ?? createRandomSeed();
  const cores = flags.getInteger('cores', { min: 1, max: 1024 });
  const saveChart = chartSaver(flags);
  const odds = await withProgress('Computing the odds', flags, (onProgress) =>
    computeOdds(position, { onProgress }),
  );
  if (odds.neverEnds) throw new InputError(NEVER_ENDS);
  const played = await withProgress('Playing', flags, (onProgress) =>
    simulate(position, { games, seed, cores, onProgress }),
  );

  const trial = { names, position, odds, seed, played };
  saveChart?.(trialChart(trial));
  if (format === 'json') printJson(trialJson(trial));
  else if (format === 'csv') printCsv(trialCsv(trial));
  else printLines(trialLines(trial), flags);
}
