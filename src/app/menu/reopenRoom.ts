import type { Hosting, Resumption } from '../../rooms/Hosting';
import { hostNameIn, hostView, openRoom, resumptionOf } from '../../rooms/ui/hosting';
import type { Resumed } from '../../storage/Unfinished';
import type { Shell } from '../../ui/View';
import { Dialog } from '../../ui/widgets/Dialog';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { type GameEntry, screensFor } from '../GameEntry';

/** Goes on with a game from a room: in that room again, or else at this keyboard. */
export function reopen(shell: Shell, games: readonly GameEntry[], game: Resumed): void {
  const { replay, journal } = game;
  const playHere = (): void => shell.open(screensFor(games, replay).resume(shell, replay, journal));
  const warn = (text: string): void => shell.notify(text, 'warning');
  const offerOtherWays = (resumption: Resumption, reason: string): void => {
    const choices = [
      { label: 'Open it on any free port', run: () => open(resumption, 0) },
      { label: 'Play on at this keyboard', run: playHere },
    ];
    const dialog = new Dialog(shell, 'The room cannot open', [reason], choices);
    dialog.onDismissed = () => void journal.release();
    shell.open(dialog);
  };
  const open = (resumption: Resumption, port: number): void => {
    const done = (hosting: Hosting): void =>
      shell.open(hostView(shell, games, hosting, hostNameIn(resumption, shell.store)));
    shell.open(
      new WaitingView(shell, {
        text: 'Opening the room again…',
        work: openRoom(shell, games, { ...resumption.ticket, port, warn }, resumption),
        done,
        failed: ({ message }) => offerOtherWays(resumption, message),
        abandon: (hosting) => void hosting.close(),
      }),
    );
  };
  const resumption = resumptionOf(shell.store, games, game, warn);
  if (resumption) open(resumption, resumption.ticket.port);
  else playHere();
}
