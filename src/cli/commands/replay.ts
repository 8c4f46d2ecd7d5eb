import { screensFor } from '../../app/GameEntry';
import { ReplayView } from '../../app/records/ReplayView';
import { type CliCommand, type InitialView, requireFullScreen } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { printJson, printLines } from '../../command/output';
import { InputError } from '../../core/errors';
import type { Finish, Replay } from '../../core/GameType';
import { GAMES } from '../../games';
import { writeFumen } from '../../games/tetris/boards/writeFumen';
import { getPlayedPieces, isTetrisReplay } from '../../games/tetris/replays/playedPieces';
import { formatVerificationError, readFinishedGame, verifyGame, withFileName } from '../../storage/gameFile';
import { basicsFor, library } from '../services';

/** `lcr-tui replay`. */
export const replayCommand: CliCommand = { run, createInitialView };

function run(flags: Flags): void {
  const format = flags.oneOf('json', 'fumen');
  const file = flags.text('file') ?? '';
  if (format === 'json') return printVerdict(file, readFinishedGame(file, library));
  if (format === 'fumen') return printFumen(file, readFinishedGame(file, library));
  const { runFullScreen } = require('../fullScreen') as typeof import('../fullScreen');
  const first = createInitialView(flags);
  requireFullScreen('Watching a replay', 'Add --json for its result.');
  runFullScreen(basicsFor(flags), first);
}

function createInitialView(flags: Flags): InitialView {
  const file = flags.text('file') ?? '';
  const replay = readFinishedGame(file, library);
  return (context) => withFileName(file, () => new ReplayView(context, screensFor(GAMES, replay), replay));
}

function printVerdict(file: string, replay: Replay & { readonly finish: Finish }): void {
  const { gameType, setup } = replay;
  const { result, objection } = verifyGame(file, replay);
  printJson({ game: gameType.game, mode: gameType.getMode(setup), ...result, verified: !objection });
  if (objection) throw new Error(formatVerificationError(file, objection));
}

function printFumen(file: string, replay: Replay): void {
  if (!isTetrisReplay(replay)) throw new InputError(`--fumen is for Tetris, and ${file} is another game.`);
  const { placements, game } = withFileName(file, () => getPlayedPieces(replay));
  const pages = placements.map(({ state, played }) => ({ board: state.board, played }));
  printLines([writeFumen([...pages, { board: game.grid.snapshot() }])]);
}
