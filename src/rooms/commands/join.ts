import { type CliCommand, type Program, requireFullScreen } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { InputError } from '../../core/errors';
import { hasFullScreen } from '../../terminal/capabilities';
import { parseAddress } from '../address';
import { joinRoom } from '../joinRoom';
import { parseMemberName } from '../names';
import { HostKeyChangedError } from '../transport/connectSsh';
import { createJoinedRoomView } from '../ui/joining';
import { loadClientDefinitions, type RoomCapableGame } from '../ui/RoomCapableGame';
import { toExitMessage } from '../ui/RoomView';

/** The `lcr-tui join` command. */
export const joinCommand: CliCommand<RoomCapableGame> = { run: runJoin };

async function runJoin(flags: Flags, program: Program<RoomCapableGame>): Promise<void> {
  const services = program.createServices(flags);
  const address = parseAddress(flags.getText('room') ?? '');
  const nameFlag = flags.getText('name');
  const name = nameFlag === undefined ? undefined : parseMemberName(nameFlag);
  const games = loadClientDefinitions(program.games);
  // Connects before checking the terminal, because a missing room is the more useful error.
  const joinedRoom = await joinRoom({
    ...services,
    address,
    games,
    trustsNewKey: flags.has('new-key'),
  }).catch(rethrowWithHint);
  if (!hasFullScreen()) joinedRoom.client.close();
  requireFullScreen('A room');
  program.runFullScreen(services, (context) =>
    createJoinedRoomView(context, program.games, joinedRoom, name, (sessionEnd) =>
      context.quit(toExitMessage(sessionEnd)),
    ),
  );
}

/** Rethrows an error. If the host's key has changed, it adds how to accept the new key. */
function rethrowWithHint(error: unknown): never {
  if (!(error instanceof HostKeyChangedError)) throw error;
  throw new InputError(`${error.message} If the host's lobby shows that key, join again with --new-key.`);
}
