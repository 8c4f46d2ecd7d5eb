import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTetrioMatchFile } from '../__tests__/support/tetrioReplays';
// What is timed is imported from the build, which is what players run.
import { readTetrioMatch } from '../dist/games/tetris/tetrio/readMatch';
import { simulateGame } from '../dist/games/tetris/tetrio/simulateGame';
import { sum } from '../src/core/numbers';
import { formatInteger } from '../src/text/format';
import type { Measurement } from './Measurement';
import { BIN, createHome, quantile } from './pty';

const MATCH_BYTES = 1_000_000;

function timeRuns(count: number, run: () => void): number[] {
  return Array.from({ length: count }, () => {
    const start = performance.now();
    run();
    return performance.now() - start;
  });
}

/** Returns the text of a match with just enough rounds to fill a megabyte. */
function createLargeMatch(): string {
  const file = createTetrioMatchFile({ rounds: 16, pieces: 100 });
  const { rounds } = file.replay;
  while (JSON.stringify(rounds.slice(0, -1)).length >= MATCH_BYTES) rounds.pop();
  const text = JSON.stringify(file);
  if (text.length < MATCH_BYTES) throw new Error('The match is under 1 MB.');
  return text;
}

function measureBoard(): Measurement {
  const text = JSON.stringify(createTetrioMatchFile({ rounds: 1, pieces: 60 }));
  const [game] = readTetrioMatch(text, 'match').games;
  const { totals, status } = simulateGame(game);
  if (status !== 'verified' || totals.pieces < 60)
    throw new Error('The board is not a verified one of 60 pieces.');
  const ms = quantile(timeRuns(600, () => simulateGame(game)).slice(300));
  return {
    work: `TETR.IO: simulating one board of ${totals.pieces} pieces and ${formatInteger(game.frames)} frames, warm`,
    measured: `${ms.toFixed(2)} ms`,
    target: 'at most 4 ms',
    met: ms <= 4,
  };
}

function measureCommand(): Measurement {
  const [home, text] = [createHome(), createLargeMatch()];
  const file = join(home, 'match.ttrm');
  writeFileSync(file, text);
  const env = { LCR_TUI_HOME: home };
  const run = (): string =>
    spawnSync(process.execPath, [BIN, 'replay', file, '--json'], { env, encoding: 'utf8' }).stdout;
  const games: { pieces: number; verified: boolean }[] = JSON.parse(run()).games;
  if (!games.every(({ verified }) => verified)) throw new Error('The match is not verified.');
  const seconds = quantile(timeRuns(11, run)) / 1000;
  const size = `${(text.length / MATCH_BYTES).toFixed(2)} MB and ${formatInteger(sum(games.map(({ pieces }) => pieces)))} pieces`;
  return {
    work: `TETR.IO: \`replay --json\` of a match of ${size}, whole process`,
    measured: `${seconds.toFixed(2)} s`,
    target: 'at most 0.4 s',
    met: seconds <= 0.4,
  };
}

export async function benchTetrioReplays(): Promise<Measurement[]> {
  return [measureBoard(), measureCommand()];
}
