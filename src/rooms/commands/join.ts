import { type CliCommand, type Program, requireFullScreen } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { InputError } from '../../core/errors';
import { hasFullScreen } from '../../terminal/capabilities';
import { parseAddress } from '../address';
import { joinRoom } from '../joinRoom';
import { parseMemberName } from '../names';
import { HostKeyChangedError } from '../transport/connectSsh';
import { visitView } from '../ui/joining';
import { type RoomCapableGame, roomGamesOf } from '../ui/RoomCapableGame';
import { partingFor } from '../ui/RoomView';

/** `lcr-tui join`. */
export const joinCommand: CliCommand<RoomCapableGame> = { run };

async function run(flags: Flags, program: Program<RoomCapableGame>): Promise<void> {
  const services = program.createServices(flags);
  const address = parseAddress(flags.getText('room') ?? '');
  const typed = flags.getText('name');
  const name = typed === undefined ? undefined : parseMemberName(typed);
  const games = roomGamesOf(program.games);
  // The call comes first: that the room is not there is more use to know than that the terminal will not do.
  const visited = await joinRoom({ ...services, address, games, trustsNewKey: flags.has('new-key') }).catch(
    withCure,
  );
  if (!hasFullScreen()) visited.client.close();
  requireFullScreen('A room');
  program.runFullScreen(services, (context) =>
    visitView(context, program.games, visited, name, (ending) => context.quit(partingFor(ending))),
  );
}

function withCure(error: unknown): never {
  if (!(error instanceof HostKeyChangedError)) throw error;
  throw new InputError(`${error.message} If the host's lobby shows that key, join again with --new-key.`);
}
