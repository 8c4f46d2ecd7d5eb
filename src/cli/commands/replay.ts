import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../core/errors';
import { type Finish, playThrough, type Replay } from '../../core/Rulebook';
import { quoted } from '../../core/text';
import { GAMES } from '../../games';
import { writeFumen } from '../../games/tetris/boards/fumen';
import { isTetris, placementsOf } from '../../games/tetris/placements';
import { blaming, readFinished } from '../../storage/gameFile';
import { screensFor } from '../../ui/GameEntry';
import { ReplayView } from '../../ui/screens/ReplayView';
import type { Flags } from '../Flags';
import type { Opening } from '../fullScreen';
import { printJson } from '../output';
import { basicsFor, library } from '../services';

export function run(flags: Flags): void {
  const format = flags.oneOf('json', 'fumen');
  const file = flags.text('file') ?? '';
  if (format === 'json') return verify(file, readFinished(file, library));
  if (format === 'fumen') return printFumen(file, readFinished(file, library));
  const { requireFullScreen, runFullScreen } = require('../fullScreen') as typeof import('../fullScreen');
  const first = opening(flags);
  requireFullScreen('Watching a replay', 'Add --json for its result.');
  runFullScreen(basicsFor(flags), first);
}

export function opening(flags: Flags): Opening {
  const file = flags.text('file') ?? '';
  const replay = readFinished(file, library);
  return (shell) => blaming(file, () => new ReplayView(shell, screensFor(GAMES, replay), replay));
}

/** Compares the figures that were recorded, so a later release may add to a result. */
function verify(file: string, replay: Replay & { readonly finish: Finish }): void {
  const { rulebook, setup, finish } = replay;
  const model = blaming(file, () => playThrough(replay));
  const result = rulebook.resultOf(model, setup);
  const differing = Object.keys(finish.result).find(
    (name) => !isDeepStrictEqual(finish.result[name], result[name]),
  );
  printJson({
    game: rulebook.game,
    mode: rulebook.modeOf(setup),
    ...result,
    verified: model.isOver && differing === undefined,
  });
  if (differing !== undefined) {
    const [recorded, found] = [finish.result[differing], result[differing]].map((value) =>
      JSON.stringify(value ?? null).slice(0, 60),
    );
    throw new Error(
      `${file} does not play to its recorded result: ${quoted(differing)} is recorded as ${recorded}, but comes to ${found}.`,
    );
  }
  if (!model.isOver) throw new Error(`${file} does not play to its recorded result: the game does not end.`);
}

function printFumen(file: string, replay: Replay): void {
  if (!isTetris(replay)) throw new InputError(`--fumen is for Tetris, and ${file} is another game.`);
  const { placements, game } = blaming(file, () => placementsOf(replay));
  const pages = placements.map(({ sight, played }) => ({ board: sight.board, played }));
  process.stdout.write(`${writeFumen([...pages, { board: game.grid.snapshot() }])}\n`);
}
