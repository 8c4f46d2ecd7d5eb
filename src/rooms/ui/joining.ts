import type { InputError } from '../../core/errors';
import { type AppContext, catchInputError, type View } from '../../ui/View';
import { Dialog } from '../../ui/widgets/Dialog';
import { Form } from '../../ui/widgets/Form';
import { TextField } from '../../ui/widgets/TextField';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { parseAddress } from '../address';
import type { SessionEnd } from '../client/RoomClient';
import { type JoinedRoom, joinRoom } from '../joinRoom';
import { parseMemberName } from '../names';
import { RoomsFile } from '../RoomsFile';
import { HostKeyChangedError } from '../transport/connectSsh';
import { createNameField } from './nameField';
import { loadClientDefinitions, loadRoomGameUis, type RoomCapableGame } from './RoomCapableGame';
import { RoomView } from './RoomView';

const CHANGED_KEY_ADVICE =
  'Ask the host whether their lobby shows that key. If it does not, somebody is in between.';

function readLastUsedName(context: AppContext): string {
  return catchInputError(context, () => new RoomsFile(context.store.folder).read().name) ?? '';
}

/** Returns the screen of a room on another machine. `onSessionEnd` is called unless the user chose to leave. */
export function createJoinedRoomView(
  context: AppContext,
  games: readonly RoomCapableGame[],
  { client, waitForClose, warning }: JoinedRoom,
  name: string | undefined,
  onSessionEnd: (sessionEnd: SessionEnd) => void,
): View {
  const suggestedName = name ?? readLastUsedName(context);
  if (warning) context.notify(warning, 'warning');
  return new RoomView(context, {
    client,
    gameUis: loadRoomGameUis(games),
    name,
    suggestedName,
    exit(sessionEnd) {
      context.back();
      if (sessionEnd) onSessionEnd(sessionEnd);
    },
    onClosed: () => context.delayExitUntil(waitForClose()),
  });
}

/** Returns the form that asks for an invitation and connects to its room. */
export function createJoinForm(context: AppContext, games: readonly RoomCapableGame[]): View {
  const { clock, store } = context;
  const invitation = new TextField('', 300);
  const name = createNameField(readLastUsedName(context));
  const onSessionEnd = ({ reason }: SessionEnd): void =>
    context.open(new Dialog(context, 'Out of the room', [reason]));
  const onFailed = (error: InputError): void => {
    if (!(error instanceof HostKeyChangedError)) return context.notify(error.message, 'warning');
    const choices = [
      { label: 'Stay out', run: () => undefined },
      { label: 'It is theirs: trust the new key', run: () => connect(true) },
    ];
    context.open(new Dialog(context, 'A different host', [error.message, CHANGED_KEY_ADVICE], choices));
  };
  const connect = (trustsNewKey: boolean): void => {
    const address = parseAddress(invitation.text);
    const guestName = name.text.trim() ? parseMemberName(name.text) : undefined;
    context.open(
      new WaitingView(context, {
        text: `Calling ${address.host}…`,
        work: joinRoom({ address, games: loadClientDefinitions(games), clock, store, trustsNewKey }),
        onDone: (joinedRoom) =>
          context.replace(createJoinedRoomView(context, games, joinedRoom, guestName, onSessionEnd)),
        onFailed,
        onAbandoned: ({ client }) => client.close(),
      }),
    );
  };
  const fields = [
    {
      label: 'Invitation',
      getHelp: () => 'Paste either line that the host sent you, or type CODE@HOST:PORT.',
      editor: invitation,
    },
    { label: 'Your name', getHelp: () => 'What the others will see.', editor: name },
  ];
  return new Form({ title: 'Join a room', fields, submit: { label: 'Join', run: () => connect(false) } });
}
