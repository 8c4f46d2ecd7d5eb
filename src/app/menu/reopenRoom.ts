import type { HostedRoom, RoomResumeState } from '../../rooms/HostedRoom';
import { chooseHostName, createHostView, findResumeState, openRoom } from '../../rooms/ui/hosting';
import type { ClaimedGame } from '../../storage/UnfinishedGames';
import type { AppContext } from '../../ui/View';
import { Dialog } from '../../ui/widgets/Dialog';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { type GameEntry, screensFor } from '../GameEntry';

/** Goes on with a game from a room: in that room again, or else at this keyboard. */
export function reopen(context: AppContext, games: readonly GameEntry[], game: ClaimedGame): void {
  const { replay, journal } = game;
  const playHere = (): void => context.open(screensFor(games, replay).resume(context, replay, journal));
  const warn = (text: string): void => context.notify(text, 'warning');
  const offerOtherWays = (resumption: RoomResumeState, reason: string): void => {
    const choices = [
      { label: 'Open it on any free port', run: () => open(resumption, 0) },
      { label: 'Play on at this keyboard', run: playHere },
    ];
    const dialog = new Dialog(context, 'The room cannot open', [reason], choices);
    dialog.onDismissed = () => void journal.release();
    context.open(dialog);
  };
  const open = (resumption: RoomResumeState, port: number): void => {
    const onDone = (hosting: HostedRoom): void =>
      context.open(createHostView(context, games, hosting, chooseHostName(resumption, context.store)));
    context.open(
      new WaitingView(context, {
        text: 'Opening the room again…',
        work: openRoom(context, games, { ...resumption.savedRoom, port, warn }, resumption),
        onDone,
        onFailed: ({ message }) => offerOtherWays(resumption, message),
        onAbandoned: (hosting) => void hosting.close(),
      }),
    );
  };
  const resumption = findResumeState(context.store, games, game, warn);
  if (resumption) open(resumption, resumption.savedRoom.port);
  else playHere();
}
