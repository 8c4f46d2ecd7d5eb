import type { HostedRoom, RoomResumeState } from '../../rooms/HostedRoom';
import {
  chooseHostName,
  createHostView,
  findResumeState,
  openRoom,
  type RoomConfig,
} from '../../rooms/ui/hosting';
import type { ClaimedGame } from '../../storage/UnfinishedGames';
import type { AppContext } from '../../ui/View';
import { Dialog } from '../../ui/widgets/Dialog';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { type GameModule, loadScreensForReplay } from '../GameModule';

/** Continues a game that was played in a room: by reopening that room if possible, and otherwise at this keyboard. */
export function reopenRoom(context: AppContext, games: readonly GameModule[], game: ClaimedGame): void {
  const { replay, journal } = game;
  const playLocally = (): void =>
    context.open(loadScreensForReplay(games, replay).createResumedView(context, replay, journal));
  const warn = (text: string): void => context.notify(text, 'warning');
  const offerAlternatives = (resumeState: RoomResumeState, reason: string): void => {
    const { phones } = resumeState.savedRoom;
    const anyPorts = { port: 0, phones: phones && { ...phones, port: undefined } };
    const choices = [
      { label: 'Open it on any free port', run: () => open(resumeState, anyPorts) },
      { label: 'Play on at this keyboard', run: playLocally },
    ];
    const dialog = new Dialog(context, 'The room cannot open', [reason], choices);
    dialog.onDismissed = () => void journal.release();
    context.open(dialog);
  };
  const open = (resumeState: RoomResumeState, ports?: Pick<RoomConfig, 'port' | 'phones'>): void => {
    const onDone = (hostedRoom: HostedRoom): void =>
      context.open(createHostView(context, games, hostedRoom, chooseHostName(resumeState, context.store)));
    context.open(
      new WaitingView(context, {
        text: 'Opening the room again…',
        work: openRoom(context, games, { ...resumeState.savedRoom, ...ports, warn }, resumeState),
        onDone,
        onFailed: ({ message }) => offerAlternatives(resumeState, message),
        onAbandoned: (hostedRoom) => void hostedRoom.close(),
      }),
    );
  };
  const resumeState = findResumeState(context.store, games, game, warn);
  if (resumeState) open(resumeState);
  else playLocally();
}
