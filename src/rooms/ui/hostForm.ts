import { parseInteger } from '../../core/numbers';
import { type AppContext, catchInputError, type View } from '../../ui/View';
import { Form } from '../../ui/widgets/Form';
import { createDraftField } from '../../ui/widgets/FormField';
import { TextField } from '../../ui/widgets/TextField';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { DEFAULT_PORT, PORT_RANGE } from '../address';
import { generateCode } from '../codes';
import type { HostedRoom } from '../HostedRoom';
import { createListenSetting } from '../listenSetting';
import { parseMemberName } from '../names';
import { RoomsFile } from '../RoomsFile';
import { createHostView, getDefaultPlayerName, openRoom } from './hosting';
import { createGameSetting } from './lobbyActions';
import { createNameField } from './nameField';
import { loadClientDefinitions, type RoomCapableGame } from './RoomCapableGame';

const LISTEN_SETTING = createListenSetting({
  key: 'listen',
  label: 'Who may reach it',
  help: 'For friends on other computers, choose "the network". Nobody gets in without the code that the lobby shows.',
});

/** Returns the form for hosting a room. No port is opened until the form is submitted. */
export function createHostForm(context: AppContext, games: readonly RoomCapableGame[]): View {
  const gameSetting = createGameSetting(loadClientDefinitions(games));
  const draft = { listen: LISTEN_SETTING.fallback, game: gameSetting.fallback };
  const name = createNameField(getDefaultPlayerName(context.store));
  const port = new TextField(String(DEFAULT_PORT), 8);
  const warn = (text: string): void => context.notify(text, 'warning');
  const submit = (): void => {
    const hostName = parseMemberName(name.text);
    const config = {
      ...draft,
      warn,
      code: generateCode(),
      port: parseInteger(port.text.trim(), 'The port', { ...PORT_RANGE, min: 0 }),
    };
    const onDone = (hostedRoom: HostedRoom): void => {
      context.replace(createHostView(context, games, hostedRoom, hostName));
      catchInputError(context, () => new RoomsFile(context.store.folder).saveName(hostName));
    };
    context.open(
      new WaitingView(context, {
        text: 'Opening the room…',
        work: openRoom(context, games, config),
        onDone,
        onFailed: ({ message }) => warn(message),
        onAbandoned: (hostedRoom) => void hostedRoom.close(),
      }),
    );
  };
  const fields = [
    createDraftField(LISTEN_SETTING, draft, 'listen'),
    createDraftField(gameSetting, draft, 'game'),
    { label: 'Your name', getHelp: () => 'What the others will see.', editor: name },
    {
      label: 'Port',
      getHelp: () => 'Leave it, unless another program has it. 0 takes any that is free.',
      editor: port,
    },
  ];
  return new Form({ title: 'Host a room', fields, submit: { label: 'Open the room', run: submit } });
}
