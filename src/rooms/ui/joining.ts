import type { InputError } from '../../core/errors';
import { type AppContext, catchInputError, type View } from '../../ui/View';
import { Dialog } from '../../ui/widgets/Dialog';
import { Form } from '../../ui/widgets/Form';
import { TextField } from '../../ui/widgets/TextField';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { parseAddress } from '../address';
import type { SessionEnd } from '../client/RoomClient';
import { type JoinedRoom, joinRoom } from '../joinRoom';
import { MAX_MEMBER_NAME_LENGTH, parseMemberName } from '../names';
import { RoomsFile } from '../RoomsFile';
import { HostKeyChangedError } from '../transport/connectSsh';
import { type RoomCapableGame, roomEntriesOf, roomGamesOf } from './RoomCapableGame';
import { RoomView } from './RoomView';

const CHANGED_KEY =
  'Ask the host whether their lobby shows that key. If it does not, somebody is in between.';

function lastName(context: AppContext): string {
  return catchInputError(context, () => new RoomsFile(context.store.folder).read().name) ?? '';
}

/** A room on another machine. `ended` hears why the stay ended, unless that was by choice. */
export function visitView(
  context: AppContext,
  games: readonly RoomCapableGame[],
  { client, waitForClose, warning }: JoinedRoom,
  name: string | undefined,
  ended: (ending: SessionEnd) => void,
): View {
  const offeredName = name ?? lastName(context);
  if (warning) context.notify(warning, 'warning');
  return new RoomView(context, {
    client,
    entries: roomEntriesOf(games),
    name,
    offeredName,
    exit(ending) {
      context.back();
      if (ending) ended(ending);
    },
    afterwards: () => context.delayExitUntil(waitForClose()),
  });
}

export function joinForm(context: AppContext, games: readonly RoomCapableGame[]): View {
  const { clock, store } = context;
  const line = new TextField('', 300);
  const name = new TextField(lastName(context), 2 * MAX_MEMBER_NAME_LENGTH);
  const ended = ({ reason }: SessionEnd): void =>
    context.open(new Dialog(context, 'Out of the room', [reason]));
  const onFailed = (error: InputError): void => {
    if (!(error instanceof HostKeyChangedError)) return context.notify(error.message, 'warning');
    const choices = [
      { label: 'Stay out', run: () => undefined },
      { label: 'It is theirs: trust the new key', run: () => call(true) },
    ];
    context.open(new Dialog(context, 'A different host', [error.message, CHANGED_KEY], choices));
  };
  const call = (trustsNewKey: boolean): void => {
    const address = parseAddress(line.text);
    const own = name.text.trim() ? parseMemberName(name.text) : undefined;
    context.open(
      new WaitingView(context, {
        text: `Calling ${address.host}…`,
        work: joinRoom({ address, games: roomGamesOf(games), clock, store, trustsNewKey }),
        onDone: (visited) => context.replace(visitView(context, games, visited, own, ended)),
        onFailed,
        onAbandoned: ({ client }) => client.close(),
      }),
    );
  };
  const fields = [
    {
      label: 'Invitation',
      getHelp: () => 'Paste either line that the host sent you, or type CODE@HOST:PORT.',
      editor: line,
    },
    { label: 'Your name', getHelp: () => 'What the others will see.', editor: name },
  ];
  return new Form({ title: 'Join a room', fields, submit: { label: 'Join', run: () => call(false) } });
}
