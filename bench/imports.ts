// Measures importing and reviewing TETR.IO matches, as whole processes.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTetrioMatchFile, readTetrioJson } from '../__tests__/support/tetrioReplays';
import { sum } from '../src/core/numbers';
import { Random } from '../src/core/Random';
import { simulateGame } from '../src/games/tetris/tetrio/simulateGame';
import type { Measurement } from './Measurement';
import { BIN, createHome, PtyProgram } from './pty';

const MATCHES = 100;
const ROUNDS_PER_MATCH = 6;
const REVIEWED_PIECES = 600;
const MEGABYTE = 1_000_000;
/** A module that makes a process print its peak memory in kibibytes as it ends. */
const MEMORY_REPORTER = "process.on('exit', () => console.error(process.resourceUsage().maxRSS));";

type MatchFile = ReturnType<typeof createTetrioMatchFile>;

const withRounds = (file: MatchFile, rounds: unknown[]): MatchFile => ({ ...file, replay: { rounds } });

/** Imports a folder of matches, each of which is a different choice from the rounds of `source`. */
function measureImport(source: MatchFile): Measurement[] {
  const [home, folder] = [createHome(), createHome()];
  const random = Random.fromSeed(1, 'matches');
  const sizes = Array.from({ length: MATCHES }, (_, match) => {
    const rounds = Array.from({ length: ROUNDS_PER_MATCH }, () => random.pick(source.replay.rounds));
    const text = JSON.stringify(withRounds(source, rounds));
    writeFileSync(join(folder, `${match}.ttrm`), text);
    return text.length;
  });
  const reporter = join(folder, 'reportMemory.js');
  writeFileSync(reporter, MEMORY_REPORTER);
  const args = ['-r', reporter, BIN, 'import', folder, '--player', 'ann', '--json'];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    env: { LCR_TUI_HOME: home },
    encoding: 'utf8',
  });
  const seconds = (performance.now() - start) / 1000;
  if (JSON.parse(stdout).added !== MATCHES) throw new Error(`Not every match was added: ${stdout}`);
  const megabytes = (Number(stderr) * 1024) / MEGABYTE;
  const work = `TETR.IO: importing ${MATCHES} matches of ${(sum(sizes) / MEGABYTE).toFixed(0)} MB in all`;
  return [
    { work, measured: `${seconds.toFixed(1)} s`, target: 'at most 15 s', met: seconds <= 15 },
    {
      work: 'TETR.IO: the peak memory of that import',
      measured: `${megabytes.toFixed(0)} MB`,
      target: 'at most 300 MB',
      met: megabytes <= 300,
    },
  ];
}

/** Reviews just enough of the rounds of `source` for 600 pieces, on a terminal, where the command shows its progress. */
async function measureReview(source: MatchFile): Promise<Measurement> {
  const games = readTetrioJson(source).games.filter(({ player }) => player === 'ann');
  const counts = games.map((game) => simulateGame(game).totals.pieces);
  const rounds = counts.findIndex((_, index) => sum(counts.slice(0, index + 1)) >= REVIEWED_PIECES) + 1;
  if (rounds === 0) throw new Error(`The match has under ${REVIEWED_PIECES} pieces.`);
  const file = join(createHome(), 'match.ttrm');
  writeFileSync(file, JSON.stringify(withRounds(source, source.replay.rounds.slice(0, rounds))));
  const start = performance.now();
  const command = [process.execPath, BIN, 'review', file, '--player', 'ann', '--plain'];
  const program = await PtyProgram.start({ command, ready: /Reviewing.*%/ });
  const seconds = ((await program.waitFor(/judged\./)) - start) / 1000;
  const lost = games.slice(0, rounds).filter(({ won }) => !won).length;
  return {
    work: `TETR.IO: reviewing ${sum(counts.slice(0, rounds))} pieces in ${rounds} rounds, ${lost} of them lost, whole process`,
    measured: `${seconds.toFixed(1)} s, with progress from ${(program.launchMs / 1000).toFixed(1)} s`,
    target: 'at most 6 s',
    met: seconds <= 6,
  };
}

export async function benchImports(): Promise<Measurement[]> {
  const source = createTetrioMatchFile({ rounds: 14, pieces: 80 });
  return [...measureImport(source), await measureReview(source)];
}
