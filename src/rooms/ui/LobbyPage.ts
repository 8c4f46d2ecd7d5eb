import { formatCount } from '../../text/format';
import { fitToWidth, shortenName, toDrawable } from '../../text/text';
import { type Binding, bindKeys, withoutTakenKeys } from '../../ui/bindings';
import { type Canvas, type Span, wrapParagraph } from '../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../ui/Rect';
import type { Theme } from '../../ui/Theme';
import type { View } from '../../ui/View';
import { type Choice, ChoiceList } from '../../ui/widgets/ChoiceList';
import { Dialog } from '../../ui/widgets/Dialog';
import type { Lobby, LobbyMember } from '../messages';
import type { RoomGame } from '../RoomGame';
import { drawInvitation } from './invitationPane';
import { LOBBY_KEYS, SEAT_KEYS } from './keys';
import { getLobbyActions, type LobbyAction, type LobbyContext } from './lobbyActions';
import { describeSeatRequest, getSeatRequestHandlers } from './seatRequests';

/** Wide enough for the longest `ssh` command with a random code and an IPv4 address. */
const PAGE_WIDTH = 112;
const ACTIONS_WIDTH = 35;

/** Shows one state of the lobby. Each new page takes its focus and list positions from the previous page. */
export class LobbyPage implements View {
  private readonly actions: readonly LobbyAction[];
  private readonly actionList: ChoiceList;
  private readonly memberList: ChoiceList;
  private isMemberListFocused: boolean;
  private rowWidth: number = 0;

  constructor(
    private readonly lobbyContext: LobbyContext,
    private readonly lobby: Lobby,
    private readonly selection: { readonly game: RoomGame; readonly optionsSummary: string },
    previous: LobbyPage | undefined,
  ) {
    const { members } = lobby;
    const { client, context } = lobbyContext;
    this.actions = getLobbyActions(lobbyContext, lobby, selection.game);
    this.actionList = ChoiceList.of(this.actions);
    this.memberList = new ChoiceList(members.length, (index) => ({
      ...createMemberRow(members[index], lobby, {
        theme: context.theme,
        width: this.rowWidth,
        isMe: members[index] === client.me,
      }),
      run: () => this.openMemberDialog(members[index]),
    }));
    this.isMemberListFocused = previous?.isMemberListFocused ?? false;
    const isSamePhase = previous?.lobby.isPlaying === lobby.isPlaying;
    this.actionList.index = isSamePhase
      ? previous.actionList.index
      : this.actions.findIndex((action) => !action.isDisabled);
    if (!previous) return;
    const { selectedMember } = previous;
    const position = members.findIndex(({ id }) => id === selectedMember.id);
    this.memberList.index = position < 0 ? Math.min(previous.memberList.index, members.length - 1) : position;
  }

  getBindings(): Binding[] {
    const { client } = this.lobbyContext;
    const lobbyBindings = bindKeys(LOBBY_KEYS, {
      ...Object.fromEntries(this.actions.map(({ id, run, isDisabled }) => [id, !isDisabled && run])),
      ...getSeatRequestHandlers(client),
      side: () => void (this.isMemberListFocused = !this.isMemberListFocused),
    });
    const listBindings = (this.isMemberListFocused ? this.memberList : this.actionList).getBindings('select');
    const seatBindings =
      this.isMemberListFocused && client.isLeader
        ? bindKeys(SEAT_KEYS, this.getSeatHandlers(this.selectedMember))
        : [];
    return [...withoutTakenKeys(lobbyBindings, listBindings), ...seatBindings, ...lobbyBindings];
  }

  draw(canvas: Canvas): void {
    const { lobby } = this;
    const page = centreRect(canvas.area, PAGE_WIDTH, Math.max(23, lobby.members.length + 10));
    const rest = drawInvitation(canvas, page, lobby, this.selection.game.isRealTime);
    const [membersArea, actionsArea] = splitCols(rest, -Math.min(ACTIONS_WIDTH, rest.width >> 1));
    this.drawMembers(canvas, membersArea);
    const inside = canvas.drawBox(
      actionsArea,
      `${lobby.isPlaying ? 'Next: ' : ''}${this.selection.game.title}`,
    );
    const summaryLines = wrapParagraph(this.selection.optionsSummary, inside.width - 2, canvas.theme.dim);
    const [summaryArea, listArea] = splitRows(inside, summaryLines.length + 1);
    canvas.writeLines(insetRect(summaryArea, 1), summaryLines);
    this.actionList.draw(canvas, listArea, this.isMemberListFocused ? 'idle' : 'focused');
  }

  private get selectedMember(): LobbyMember {
    return this.lobby.members[this.memberList.index];
  }

  private drawMembers(canvas: Canvas, frame: Rect): void {
    const { theme } = canvas;
    const { client } = this.lobbyContext;
    const inside = canvas.drawBox(frame, `In the room: ${this.lobby.members.length}`);
    const isUrgent = client.isReconnecting || (client.isLeader && this.lobby.knocks.length > 0);
    const status = wrapParagraph(this.status, inside.width - 2, isUrgent ? theme.heading : theme.dim);
    const [listArea, footer] = splitRows(inside, -status.length);
    this.rowWidth = listArea.width;
    this.memberList.draw(canvas, listArea, this.isMemberListFocused ? 'focused' : 'idle');
    canvas.writeLines(insetRect(footer, 1), status);
    if (client.me?.kind === 'guest')
      canvas.drawLabel(getRow(frame, -1), [[`Your seat key: ${client.seat?.key}`, theme.dim]]);
  }

  private get status(): string {
    const { client } = this.lobbyContext;
    const { members, isPlaying, startsAt, leader } = this.lobby;
    if (client.isReconnecting) return 'The line has dropped. Calling again…';
    const seatRequest = describeSeatRequest(client);
    if (seatRequest) return seatRequest;
    if (isPlaying) return 'A game is under way. Latecomers watch, and get a seat in the next.';
    const seated = members.filter(({ isSeated }) => isSeated);
    const missing = (startsAt ?? 0) - seated.filter(({ kind }) => kind !== 'bot').length;
    if (missing > 0) return `The game starts by itself with ${formatCount(missing, 'more player')}.`;
    if (!client.isLeader)
      return `${members.find(({ id }) => id === leader)?.name ?? 'The host'} starts the game.`;
    return seated.length < this.selection.game.seats.min
      ? 'Wait for a friend, or add a bot.'
      : 'Start when everyone is ready.';
  }

  private getSeatHandlers(
    member: LobbyMember,
  ): Record<(typeof SEAT_KEYS)[number]['id'], (() => void) | false> {
    const { client } = this.lobbyContext;
    const shift = (by: 1 | -1) => (): void => client.sendCommand({ do: 'shift', member: member.id, by });
    const remove = (): void => client.sendCommand({ do: 'remove', member: member.id });
    return { earlier: shift(-1), later: shift(1), remove: member !== client.me && remove };
  }

  private openMemberDialog(member: LobbyMember): void {
    const { client, context } = this.lobbyContext;
    if (!client.isLeader) return context.notify('Only the host can change the seats.');
    const { earlier, later, remove } = this.getSeatHandlers(member);
    const choices = [
      { label: 'An earlier seat', run: earlier },
      { label: 'A later seat', run: later },
      { label: 'Remove from the room', run: remove },
    ].map(({ label, run }) => ({ label, run: run || (() => undefined), isDisabled: !run }));
    context.open(new Dialog(context, member.name, [], choices));
  }
}

const [STATUS_WIDTH, DELAY_WIDTH] = [9, 8];
const SLOW_DELAY_MS = 150;

/** Returns the label and style that describe a member's status. */
function getMemberStatus(member: LobbyMember, { leader }: Lobby, theme: Theme): readonly [string, number] {
  if (!member.isPresent) return ['away', theme.loss];
  if (member.id === leader) return [member.kind === 'host' ? 'host' : 'leads', theme.accent];
  if (!member.isSeated) return [member.isWatching ? 'watches' : 'no seat', theme.dim];
  if (member.kind === 'bot') return ['bot', theme.dim];
  if (member.phone) return member.phone === 'awake' ? ['phone', theme.gain] : ['asleep', theme.dim];
  if (member.kind === 'local') return ['with host', theme.dim];
  return member.isReady ? ['ready', theme.gain] : ['not ready', theme.dim];
}

/** Returns a member's row in the lobby: seat number, name, status and delay. */
function createMemberRow(
  member: LobbyMember,
  lobby: Lobby,
  layout: { readonly theme: Theme; readonly width: number; readonly isMe: boolean },
): Omit<Choice, 'run'> {
  const { theme, width, isMe } = layout;
  const seat = lobby.members.filter(({ isSeated }) => isSeated).indexOf(member) + 1;
  const [nameWidth, suffix] = [width - STATUS_WIDTH - DELAY_WIDTH - 8, isMe ? ' (you)' : ''];
  const [status, style] = getMemberStatus(member, lobby, theme);
  const { delay } = member;
  const detail: Span[] = [
    [fitToWidth(status, STATUS_WIDTH), style],
    [
      fitToWidth(delay === undefined ? '' : `${delay} ms`, DELAY_WIDTH, 'right'),
      (delay ?? 0) > SLOW_DELAY_MS ? theme.loss : theme.dim,
    ],
  ];
  const names = lobby.members.map((other) => toDrawable(other.name));
  const name = shortenName(toDrawable(member.name), names, nameWidth - suffix.length) + suffix;
  return { label: `${String(seat || '').padStart(2)} ${fitToWidth(name, nameWidth)} `, detail };
}
