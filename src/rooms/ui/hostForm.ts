import { parseInteger } from '../../core/numbers';
import { createChoiceSetting } from '../../core/Setting';
import { type AppContext, catchInputError, type View } from '../../ui/View';
import { Form } from '../../ui/widgets/Form';
import { createDraftField } from '../../ui/widgets/FormField';
import { TextField } from '../../ui/widgets/TextField';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { PORTS, THE_NETWORK, THIS_MACHINE, USUAL_PORT } from '../address';
import { newCode } from '../code';
import type { Hosting } from '../Hosting';
import { LONGEST_NAME, parseName } from '../names';
import { Notebook } from '../notebook';
import { hostView, openRoom, usualName } from './hosting';
import { gameChoice } from './lobbyForms';
import { type RoomCapableGame, roomGamesOf } from './RoomCapableGame';

const REACH = createChoiceSetting(
  {
    key: 'listen',
    label: 'Who may reach it',
    help: 'For friends on other computers, choose "the network". Nobody gets in without the code that the lobby shows.',
  },
  [THIS_MACHINE, THE_NETWORK],
  (address) => (address === THIS_MACHINE ? 'only this machine' : 'the network'),
);

/** Nothing listens until this is sent. */
export function hostForm(context: AppContext, games: readonly RoomCapableGame[]): View {
  const which = gameChoice(roomGamesOf(games));
  const draft = { listen: REACH.fallback, game: which.fallback };
  const name = new TextField(usualName(context.store), 2 * LONGEST_NAME);
  const port = new TextField(String(USUAL_PORT), 8);
  const warn = (text: string): void => context.notify(text, 'warning');
  const run = (): void => {
    const own = parseName(name.text);
    const wish = {
      ...draft,
      warn,
      code: newCode(),
      port: parseInteger(port.text.trim(), 'The port', { ...PORTS, min: 0 }),
    };
    const onDone = (hosting: Hosting): void => {
      context.replace(hostView(context, games, hosting, own));
      catchInputError(context, () => new Notebook(context.store.folder).keepName(own));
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
