import { formatCount } from '../../text/format';
import { quoteInput } from '../../text/text';
import { type Binding, bindKeys, withoutTakenKeys } from '../../ui/bindings';
import { type Canvas, wrapParagraph } from '../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../ui/Rect';
import type { View } from '../../ui/View';
import { ChoiceList } from '../../ui/widgets/ChoiceList';
import { Dialog } from '../../ui/widgets/Dialog';
import type { Lobby, LobbyMember } from '../messages';
import type { RoomGame } from '../RoomGame';
import { drawInvitation } from './invitationPane';
import { LOBBY_KEYS, SEAT_KEYS } from './keys';
import { type Action, type Hall, lobbyActions } from './lobbyActions';
import { personRow } from './people';

/** Enough for the longest `ssh` command with a random code and an IPv4 address. */
const PAGE_WIDTH = 112;
const ACTIONS_WIDTH = 35;

/** One state of the lobby on screen. The next takes over its place in both lists. */
export class LobbyPage implements View {
  private readonly actions: readonly Action[];
  private readonly actionList: ChoiceList;
  private readonly peopleList: ChoiceList;
  private isOnPeople: boolean;
  private rowWidth: number = 0;

  constructor(
    private readonly hall: Hall,
    private readonly lobby: Lobby,
    private readonly programme: { readonly game: RoomGame; readonly optionsSummary: string },
    before: LobbyPage | undefined,
  ) {
    const { members } = lobby;
    const { client, display } = hall;
    this.actions = lobbyActions(hall, lobby, programme.game);
    this.actionList = ChoiceList.of(this.actions);
    this.peopleList = new ChoiceList(members.length, (at) => ({
      ...personRow(members[at], lobby, {
        theme: display.theme,
        width: this.rowWidth,
        isMe: members[at] === client.me,
      }),
      run: () => this.askAbout(members[at]),
    }));
    this.isOnPeople = before?.isOnPeople ?? false;
    const stays = before?.lobby.isPlaying === lobby.isPlaying;
    this.actionList.index = stays
      ? before.actionList.index
      : this.actions.findIndex((one) => !one.isDisabled);
    if (!before) return;
    const { person } = before;
    const place = members.findIndex(({ id }) => id === person.id);
    this.peopleList.index = place < 0 ? Math.min(before.peopleList.index, members.length - 1) : place;
  }

  getBindings(): Binding[] {
    const { client } = this.hall;
    const knock = client.isLeader && this.lobby.knocks.at(0);
    const answer = (isLetIn: boolean): (() => void) | false =>
      !!knock && (() => client.sendCommand({ do: 'answer', knock: knock.id, isLetIn }));
    const own = bindKeys(LOBBY_KEYS, {
      ...Object.fromEntries(this.actions.map(({ id, run, isDisabled }) => [id, !isDisabled && run])),
      letIn: answer(true),
      keepOut: answer(false),
      side: () => void (this.isOnPeople = !this.isOnPeople),
    });
    const list = (this.isOnPeople ? this.peopleList : this.actionList).getBindings('select');
    const seats = this.isOnPeople && client.isLeader ? bindKeys(SEAT_KEYS, this.ordersFor(this.person)) : [];
    return [...withoutTakenKeys(own, list), ...seats, ...own];
  }

  draw(canvas: Canvas): void {
    const { lobby } = this;
    const page = centreRect(canvas.area, PAGE_WIDTH, Math.max(23, lobby.members.length + 10));
    const rest = drawInvitation(canvas, page, lobby, this.programme.game.isRealTime);
    const [people, actions] = splitCols(rest, -Math.min(ACTIONS_WIDTH, rest.width >> 1));
    this.drawPeople(canvas, people);
    const inside = canvas.drawBox(actions, `${lobby.isPlaying ? 'Next: ' : ''}${this.programme.game.title}`);
    const optionsSummary = wrapParagraph(this.programme.optionsSummary, inside.width - 2, canvas.theme.dim);
    const [text, list] = splitRows(inside, optionsSummary.length + 1);
    canvas.writeLines(insetRect(text, 1), optionsSummary);
    this.actionList.draw(canvas, list, this.isOnPeople ? 'idle' : 'focused');
  }

  private get person(): LobbyMember {
    return this.lobby.members[this.peopleList.index];
  }

  private drawPeople(canvas: Canvas, frame: Rect): void {
    const { theme } = canvas;
    const { client } = this.hall;
    const inside = canvas.drawBox(frame, `In the room: ${this.lobby.members.length}`);
    const isUrgent = client.isReconnecting || (client.isLeader && this.lobby.knocks.length > 0);
    const status = wrapParagraph(this.status, inside.width - 2, isUrgent ? theme.heading : theme.dim);
    const [list, foot] = splitRows(inside, -status.length);
    this.rowWidth = list.width;
    this.peopleList.draw(canvas, list, this.isOnPeople ? 'focused' : 'idle');
    canvas.writeLines(insetRect(foot, 1), status);
    if (client.me?.kind === 'guest')
      canvas.drawLabel(getRow(frame, -1), [[`Your seat key: ${client.seat?.key}`, theme.dim]]);
  }

  private get status(): string {
    const { client } = this.hall;
    const { members, knocks, isPlaying, startsAt, leader } = this.lobby;
    if (client.isReconnecting) return 'The line has dropped. Calling again…';
    if (client.isLeader && knocks.length > 0)
      return `Someone without its key asks for the seat of ${quoteInput(knocks[0].name)}. Let them in? y or n`;
    if (isPlaying) return 'A game is under way. Latecomers watch, and get a seat in the next.';
    const seated = members.filter(({ isSeated }) => isSeated);
    const missing = (startsAt ?? 0) - seated.filter(({ kind }) => kind !== 'bot').length;
    if (missing > 0) return `The game starts by itself with ${formatCount(missing, 'more player')}.`;
    if (!client.isLeader)
      return `${members.find(({ id }) => id === leader)?.name ?? 'The host'} starts the game.`;
    return seated.length < this.programme.game.seats.min
      ? 'Wait for a friend, or add a bot.'
      : 'Start when everyone is ready.';
  }

  private ordersFor(member: LobbyMember): Record<(typeof SEAT_KEYS)[number]['id'], (() => void) | false> {
    const { client } = this.hall;
    const shift = (by: 1 | -1) => (): void => client.sendCommand({ do: 'shift', member: member.id, by });
    const remove = (): void => client.sendCommand({ do: 'remove', member: member.id });
    return { earlier: shift(-1), later: shift(1), remove: member !== client.me && remove };
  }

  private askAbout(member: LobbyMember): void {
    const { client, display } = this.hall;
    if (!client.isLeader) return display.notify('Only the host can change the seats.');
    const { earlier, later, remove } = this.ordersFor(member);
    const choices = [
      { label: 'An earlier seat', run: earlier },
      { label: 'A later seat', run: later },
      { label: 'Remove from the room', run: remove },
    ].map(({ label, run }) => ({ label, run: run || (() => undefined), isDisabled: !run }));
    display.open(new Dialog(display, member.name, [], choices));
  }
}
