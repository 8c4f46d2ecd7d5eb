import { loadScreensForReplay } from '../../app/GameModule';
import type { CliCommand, InitialView, Services } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { printWarning } from '../../command/output';
import { InputError } from '../../core/errors';
import { hasGameType, requireGameType } from '../../core/GameType';
import { GAMES } from '../../games';
import { lcrGameType } from '../../games/lcr/gameType';
import { runPlainMode } from '../../games/lcr/table/plainMode';
import type { GameStore } from '../../storage/GameStore';
import type { ClaimedGame } from '../../storage/UnfinishedGames';
import { hasFullScreen } from '../../terminal/capabilities';
import { runFullScreen } from '../fullScreen';
import { createServices, PROGRAM } from '../program';

/** The command `lcr-tui resume`, which continues the game that was left last. */
export const resumeCommand: CliCommand = { run, createInitialView };

async function run(flags: Flags): Promise<void> {
  const services = createServices(flags);
  const hasScreen = hasFullScreen() && !flags.has('plain') && !flags.has('headless');
  const isInRoom = ({ replay }: ClaimedGame): boolean =>
    !flags.has('plain') && replay.gameType.getRoomId?.(replay.setup) !== undefined;
  // Plain mode cannot play Tetris, and goes on from one game to the next only if it records winners only.
  const canPlayPlain = ({ replay, isOver }: ClaimedGame): boolean =>
    !flags.has('headless') &&
    hasGameType(replay, lcrGameType) &&
    (!isOver || replay.setup.table.winnersOnly === true);
  const latest = claimLatestGame(services.store, (game) => hasScreen || isInRoom(game) || canPlayPlain(game));
  const onRoomLost = (message: string): void => void latest.skipped.unshift(message);
  if (isInRoom(latest) && (await reopenRoom(flags, services, latest, hasScreen, onRoomLost))) return;
  if (hasScreen) return runFullScreen(services, createResumeView(latest));
  latest.skipped.forEach(printWarning);
  await runPlainMode(services, flags, requireGameType(latest.replay, lcrGameType), latest.journal);
}

function createInitialView(_flags: Flags, { store }: Services): InitialView {
  return createResumeView(claimLatestGame(store));
}

function createResumeView({ replay, journal, skipped }: ClaimedGame & { skipped: string[] }): InitialView {
  return (context) => {
    if (skipped.length > 0) context.notify(skipped[0], 'warning');
    return loadScreensForReplay(GAMES, replay).createResumedView(context, replay, journal);
  };
}

/** Hosts the game's room again. Returns false if this machine no longer has the room saved. */
async function reopenRoom(
  flags: Flags,
  services: Services,
  game: ClaimedGame,
  hasScreen: boolean,
  onRoomLost: (message: string) => void,
): Promise<boolean> {
  const { chooseHostName, findResumeState } =
    require('../../rooms/ui/hosting') as typeof import('../../rooms/ui/hosting');
  const { runRoom, parseListenFlags } =
    require('../../rooms/commands/runRoom') as typeof import('../../rooms/commands/runRoom');
  try {
    const resumeState = findResumeState(services.store, GAMES, game, onRoomLost);
    if (!resumeState) return false;
    const roomOptions = { ...resumeState.savedRoom, ...parseListenFlags(flags, resumeState.savedRoom) };
    await runRoom(
      PROGRAM,
      services,
      roomOptions,
      hasScreen ? chooseHostName(resumeState, services.store) : undefined,
      resumeState,
    );
    return true;
  } catch (error) {
    game.journal.release();
    throw error;
  }
}

/**
 * Claims the newest game that is readable and suitable. `skipped` has the error for each newer game that could not be
 * read.
 */
function claimLatestGame(
  { unfinished }: GameStore,
  isSuitable: (game: ClaimedGame) => boolean = () => true,
): ClaimedGame & { skipped: string[] } {
  const skipped: string[] = [];
  const candidates = unfinished.list();
  for (const candidate of candidates) {
    try {
      const game = unfinished.claim(candidate);
      if (isSuitable(game)) return { ...game, skipped };
      game.journal.release();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skipped.push(error.message);
    }
  }
  if (skipped.length > 0) throw new InputError(skipped[0]);
  if (candidates.length > 0)
    throw new InputError('What is unfinished needs a full-screen terminal. Run lcr-tui resume in one.');
  throw new InputError(
    unfinished.isAnyHeld
      ? 'The unfinished game is open in another lcr-tui. Leave it there first.'
      : 'There is no unfinished game. Start one with lcr-tui.',
  );
}
