import { loadScreensForReplay } from '../../app/GameModule';
import { ReplayView } from '../../app/records/ReplayView';
import { type CliCommand, type InitialView, requireFullScreen } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { printJson, printLines } from '../../command/output';
import { InputError } from '../../core/errors';
import type { Finish, Replay } from '../../core/GameType';
import { GAMES } from '../../games';
import { writeFumen } from '../../games/tetris/boards/writeFumen';
import { getPlayedPieces, isTetrisReplay } from '../../games/tetris/replays/playedPieces';
import { isTetrioFile } from '../../games/tetris/tetrio/commands/isTetrioFile';
import { formatVerificationError, readFinishedGame, verifyGame, withFileName } from '../../storage/gameFile';
import { hasFullScreen } from '../../terminal/capabilities';
import { createServices, findGameType } from '../program';

/** The command `lcr-tui replay`, which shows a finished game or prints it as JSON or a fumen. */
export const replayCommand: CliCommand = { run, createInitialView };

function run(flags: Flags): void {
  const format = flags.getExclusiveSwitch('json', 'fumen');
  const file = flags.getText('file') ?? '';
  const isTetrio = isTetrioFile(file);
  if (isTetrio && (format || !hasFullScreen())) {
    const { printTetrioMatch } =
      require('../../games/tetris/tetrio/commands/printMatch') as typeof import('../../games/tetris/tetrio/commands/printMatch');
    return printTetrioMatch(file, flags, format);
  }
  if (!isTetrio) refuseTetrioFlags(file, flags);
  if (format === 'json') return printVerifiedResult(file, readFinishedGame(file, findGameType));
  if (format === 'fumen') return printFumen(file, readFinishedGame(file, findGameType));
  const { runFullScreen } = require('../fullScreen') as typeof import('../fullScreen');
  const initialView = createInitialView(flags);
  requireFullScreen('Watching a replay', 'Add --json for its result.');
  runFullScreen(createServices(flags), initialView);
}

function createInitialView(flags: Flags): InitialView {
  const file = flags.getText('file') ?? '';
  if (isTetrioFile(file)) {
    const { createTetrioReplayView } =
      require('../../games/tetris/imports/commands/replay') as typeof import('../../games/tetris/imports/commands/replay');
    return createTetrioReplayView(file, flags);
  }
  const replay = readFinishedGame(file, findGameType);
  return (context) =>
    withFileName(file, () => new ReplayView(context, loadScreensForReplay(GAMES, replay), replay));
}

function refuseTetrioFlags(file: string, flags: Flags): void {
  const given = ['player', 'round'].find((name) => flags.has(name));
  if (!given) return;
  // A file that is missing or damaged is the likelier mistake, so it is reported first.
  readFinishedGame(file, findGameType);
  throw new InputError(`--${given} is for TETR.IO replays, and ${file} is a game of lcr-tui.`);
}

function printVerifiedResult(file: string, replay: Replay & { readonly finish: Finish }): void {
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
