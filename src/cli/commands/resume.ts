import { screensFor } from '../../app/GameEntry';
import type { CliCommand, InitialView, Services } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { warn } from '../../command/output';
import { InputError } from '../../core/errors';
import { hasGameType, requireGameType } from '../../core/GameType';
import { GAMES } from '../../games';
import { lcrGameType } from '../../games/lcr/gameType';
import { playPlain } from '../../games/lcr/table/plainMode';
import type { GameStore } from '../../storage/GameStore';
import type { ClaimedGame } from '../../storage/UnfinishedGames';
import { hasFullScreen } from '../../terminal/abilities';
import { runFullScreen } from '../fullScreen';
import { PROGRAM } from '../program';
import { basicsFor } from '../services';

/** `lcr-tui resume`. */
export const resumeCommand: CliCommand = { run, createInitialView };

async function run(flags: Flags): Promise<void> {
  const services = basicsFor(flags);
  const hasScreen = hasFullScreen() && !flags.has('plain') && !flags.has('headless');
  const isInRoom = ({ replay }: ClaimedGame): boolean =>
    !flags.has('plain') && replay.gameType.getRoomId?.(replay.setup) !== undefined;
  // Plain mode can do nothing with Tetris, or with an evening that waits between two games.
  const isPlain = (game: ClaimedGame): boolean =>
    !flags.has('headless') && hasGameType(game.replay, lcrGameType) && !game.isOver;
  const last = takeLast(services.store, (game) => hasScreen || isInRoom(game) || isPlain(game));
  const onRoomLost = (message: string): void => void last.skipped.unshift(message);
  if (isInRoom(last) && (await reopened(flags, services, last, hasScreen, onRoomLost))) return;
  if (hasScreen) return runFullScreen(services, openingOf(last));
  last.skipped.forEach(warn);
  await playPlain(services, flags, requireGameType(last.replay, lcrGameType), last.journal);
}

function createInitialView(_flags: Flags, { store }: Services): InitialView {
  return openingOf(takeLast(store));
}

function openingOf({ replay, journal, skipped }: ClaimedGame & { skipped: string[] }): InitialView {
  return (context) => {
    if (skipped.length > 0) context.notify(skipped[0], 'warning');
    return screensFor(GAMES, replay).resume(context, replay, journal);
  };
}

/** Says whether this machine still knows the game's room. */
async function reopened(
  flags: Flags,
  services: Services,
  game: ClaimedGame,
  hasScreen: boolean,
  onRoomLost: (message: string) => void,
): Promise<boolean> {
  const { hostNameIn, resumptionOf } =
    require('../../rooms/ui/hosting') as typeof import('../../rooms/ui/hosting');
  const { keepRoom, placeIn } =
    require('../../rooms/commands/keepRoom') as typeof import('../../rooms/commands/keepRoom');
  try {
    const resumption = resumptionOf(services.store, GAMES, game, onRoomLost);
    if (!resumption) return false;
    const wish = { ...resumption.ticket, ...placeIn(flags, resumption.ticket) };
    await keepRoom(
      PROGRAM,
      services,
      wish,
      hasScreen ? hostNameIn(resumption, services.store) : undefined,
      resumption,
    );
    return true;
  } catch (error) {
    game.journal.release();
    throw error;
  }
}

/** The newest game that can be read and that `suits`, and why any newer ones could not be read. */
function takeLast(
  { unfinished }: GameStore,
  suits: (game: ClaimedGame) => boolean = () => true,
): ClaimedGame & { skipped: string[] } {
  const skipped: string[] = [];
  const waiting = unfinished.list();
  for (const one of waiting) {
    try {
      const game = unfinished.claim(one);
      if (suits(game)) return { ...game, skipped };
      game.journal.release();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skipped.push(error.message);
    }
  }
  if (skipped.length > 0) throw new InputError(skipped[0]);
  if (waiting.length > 0)
    throw new InputError('What is unfinished needs a full-screen terminal. Run lcr-tui resume in one.');
  throw new InputError(
    unfinished.isAnyHeld
      ? 'The unfinished game is open in another lcr-tui. Leave it there first.'
      : 'There is no unfinished game. Start one with lcr-tui.',
  );
}
