import { roomGamesOf } from '../../app/GameEntry';
import { requireFullScreen, runFullScreen } from '../../cli/fullScreen';
import { basicsFor } from '../../cli/services';
import type { Flags } from '../../command/Flags';
import { InputError } from '../../core/errors';
import { GAMES } from '../../games';
import { hasFullScreen } from '../../terminal/abilities';
import { parseAddress } from '../address';
import { parseName } from '../names';
import { ChangedKeyError } from '../transport/dial';
import { visitView } from '../ui/joining';
import { partingFor } from '../ui/RoomView';
import { visit } from '../visit';

export async function run(flags: Flags): Promise<void> {
  const basics = basicsFor(flags);
  const address = parseAddress(flags.text('room') ?? '');
  const typed = flags.text('name');
  const name = typed === undefined ? undefined : parseName(typed);
  const games = roomGamesOf(GAMES);
  // The call comes first: that the room is not there is more use to know than that the terminal will not do.
  const visited = await visit({ ...basics, address, games, trustsNewKey: flags.has('new-key') }).catch(
    withCure,
  );
  if (!hasFullScreen()) visited.client.close();
  requireFullScreen('A room');
  runFullScreen(basics, (shell) =>
    visitView(shell, GAMES, visited, name, (ending) => shell.quit(partingFor(ending))),
  );
}

function withCure(error: unknown): never {
  if (!(error instanceof ChangedKeyError)) throw error;
  throw new InputError(`${error.message} If the host's lobby shows that key, join again with --new-key.`);
}
