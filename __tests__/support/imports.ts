// Small TETR.IO replays with known mistakes, and ways to import them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runToEnd } from '../../src/core/generators';
import { importReplays } from '../../src/games/tetris/imports/importReplays';
import { createTempFolder } from './folders';
import { type TetrioFileSetup, type TetrioGameSetup, TetrioRecorder, toMatchFile } from './tetrioReplays';

/** Plays a game that drops every piece where it spawns, a third of a second apart, until it tops out. */
export function dropUntilTopOut(recorder: TetrioRecorder) {
  while (!recorder.simulator.isOver) recorder.play('20 hardDrop');
  return recorder.play('1');
}

export interface ShortMatchSetup extends TetrioFileSetup, TetrioGameSetup {
  seed?: number;
  /** The seat that tops out in each round. The other places two pieces at the walls. */
  losers?: number[];
}

/** Returns the JSON of a short match between ann and bo. By default ann loses the first round and wins the next two. */
export function createShortMatch({ seed = 1, losers = [0, 1, 1], ...setup }: ShortMatchSetup = {}) {
  const rounds = losers.map((loser, round) => {
    const seats = [0, 1].map(
      () => new TetrioRecorder({ ...setup, options: { ...setup.options, seed: 100 * seed + round } }),
    );
    const winner = seats[1 - loser].play('left*4 30 hardDrop right*4 30 hardDrop');
    winner.wait(dropUntilTopOut(seats[loser]).frame - winner.frame);
    return seats;
  });
  return toMatchFile(rounds, setup);
}

/** Changes what a match recorded about ann's first round, so that her keys no longer give it. */
export function withWrongResult(match: ReturnType<typeof createShortMatch>) {
  const game = match.replay.rounds[0].find(({ username }: { username: string }) => username === 'ann');
  game.replay.results.stats.lines++;
  return match;
}

export function writeReplay(json: unknown, name = 'match.ttrm', folder = createTempFolder()) {
  writeFileSync(join(folder, name), JSON.stringify(json));
  return join(folder, name);
}

export const runImport = (dataFolder: string, paths: string[], player?: string) =>
  runToEnd(importReplays({ dataFolder, paths, player, now: new Date('2026-06-01T12:00:00Z') }));
