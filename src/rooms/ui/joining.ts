import type { InputError } from '../../core/errors';
import { guarded, type Shell, type View } from '../../ui/View';
import { Dialog } from '../../ui/widgets/Dialog';
import { Form } from '../../ui/widgets/Form';
import { TextField } from '../../ui/widgets/TextField';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { parseAddress } from '../address';
import type { Ending } from '../client/RoomClient';
import { LONGEST_NAME, parseName } from '../names';
import { Notebook } from '../notebook';
import { ChangedKeyError } from '../transport/dial';
import { type Visit, visit } from '../visit';
import { type RoomCapableGame, roomEntriesOf, roomGamesOf } from './RoomCapableGame';
import { RoomView } from './RoomView';

const CHANGED_KEY =
  'Ask the host whether their lobby shows that key. If it does not, somebody is in between.';

function lastName(shell: Shell): string {
  return guarded(shell, () => new Notebook(shell.store.folder).read().name) ?? '';
}

/** A room on another machine. `ended` hears why the stay ended, unless that was by choice. */
export function visitView(
  shell: Shell,
  games: readonly RoomCapableGame[],
  { client, closed, warning }: Visit,
  name: string | undefined,
  ended: (ending: Ending) => void,
): View {
  const offeredName = name ?? lastName(shell);
  if (warning) shell.notify(warning, 'warning');
  return new RoomView(shell, {
    client,
    entries: roomEntriesOf(games),
    name,
    offeredName,
    exit(ending) {
      shell.back();
      if (ending) ended(ending);
    },
    afterwards: () => shell.finishFirst(closed()),
  });
}

export function joinForm(shell: Shell, games: readonly RoomCapableGame[]): View {
  const { clock, store } = shell;
  const line = new TextField('', 300);
  const name = new TextField(lastName(shell), 2 * LONGEST_NAME);
  const ended = ({ reason }: Ending): void => shell.open(new Dialog(shell, 'Out of the room', [reason]));
  const failed = (error: InputError): void => {
    if (!(error instanceof ChangedKeyError)) return shell.notify(error.message, 'warning');
    const choices = [
      { label: 'Stay out', run: () => undefined },
      { label: 'It is theirs: trust the new key', run: () => call(true) },
    ];
    shell.open(new Dialog(shell, 'A different host', [error.message, CHANGED_KEY], choices));
  };
  const call = (trustsNewKey: boolean): void => {
    const address = parseAddress(line.text);
    const own = name.text.trim() ? parseName(name.text) : undefined;
    shell.open(
      new WaitingView(shell, {
        text: `Calling ${address.host}…`,
        work: visit({ address, games: roomGamesOf(games), clock, store, trustsNewKey }),
        done: (visited) => shell.replace(visitView(shell, games, visited, own, ended)),
        failed,
        abandon: ({ client }) => client.close(),
      }),
    );
  };
  const fields = [
    {
      label: 'Invitation',
      help: () => 'Paste either line that the host sent you, or type CODE@HOST:PORT.',
      editor: line,
    },
    { label: 'Your name', help: () => 'What the others will see.', editor: name },
  ];
  return new Form({ title: 'Join a room', fields, submit: { label: 'Join', run: () => call(false) } });
}
