import { parseInteger } from '../../core/numbers';
import { createChoiceSetting } from '../../core/Setting';
import { type AppContext, catchInputError, type View } from '../../ui/View';
import { Form } from '../../ui/widgets/Form';
import { createDraftField } from '../../ui/widgets/FormField';
import { TextField } from '../../ui/widgets/TextField';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { ANY_ADDRESS, DEFAULT_PORT, LOOPBACK_ADDRESS, PORT_RANGE } from '../address';
import { generateCode } from '../codes';
import type { HostedRoom } from '../HostedRoom';
import { MAX_MEMBER_NAME_LENGTH, parseMemberName } from '../names';
import { RoomsFile } from '../RoomsFile';
import { hostView, openRoom, usualName } from './hosting';
import { gameChoice } from './lobbyForms';
import { type RoomCapableGame, roomGamesOf } from './RoomCapableGame';

const REACH = createChoiceSetting(
  {
    key: 'listen',
    label: 'Who may reach it',
    help: 'For friends on other computers, choose "the network". Nobody gets in without the code that the lobby shows.',
  },
  [LOOPBACK_ADDRESS, ANY_ADDRESS],
  (address) => (address === LOOPBACK_ADDRESS ? 'only this machine' : 'the network'),
);

/** Nothing listens until this is sent. */
export function hostForm(context: AppContext, games: readonly RoomCapableGame[]): View {
  const which = gameChoice(roomGamesOf(games));
  const draft = { listen: REACH.fallback, game: which.fallback };
  const name = new TextField(usualName(context.store), 2 * MAX_MEMBER_NAME_LENGTH);
  const port = new TextField(String(DEFAULT_PORT), 8);
  const warn = (text: string): void => context.notify(text, 'warning');
  const run = (): void => {
    const own = parseMemberName(name.text);
    const wish = {
      ...draft,
      warn,
      code: generateCode(),
      port: parseInteger(port.text.trim(), 'The port', { ...PORT_RANGE, min: 0 }),
    };
    const onDone = (hosting: HostedRoom): void => {
      context.replace(hostView(context, games, hosting, own));
      catchInputError(context, () => new RoomsFile(context.store.folder).saveName(own));
    };
    context.open(
      new WaitingView(context, {
        text: 'Opening the room…',
        work: openRoom(context, games, wish),
        onDone,
        onFailed: ({ message }) => warn(message),
        onAbandoned: (hosting) => void hosting.close(),
      }),
    );
  };
  const fields = [
    createDraftField(REACH, draft, 'listen'),
    createDraftField(which, draft, 'game'),
    { label: 'Your name', getHelp: () => 'What the others will see.', editor: name },
    {
      label: 'Port',
      getHelp: () => 'Leave it, unless another program has it. 0 takes any that is free.',
      editor: port,
    },
  ];
  return new Form({ title: 'Host a room', fields, submit: { label: 'Open the room', run } });
}
