import type { Key } from '../../terminal/keys';
import { type Binding, bindKeys } from '../../ui/bindings';
import { type Canvas, wrapParagraph } from '../../ui/Canvas';
import { centreRect, splitRows } from '../../ui/Rect';
import type { ExitMessage, View, ViewContext } from '../../ui/View';
import { Dialog } from '../../ui/widgets/Dialog';
import { Form } from '../../ui/widgets/Form';
import { TextField } from '../../ui/widgets/TextField';
import type { GameSubscription } from '../client/GameSubscription';
import type { RoomClient, SessionEnd } from '../client/RoomClient';
import { parseMemberName } from '../names';
import { LEAVE_ROOM_KEY } from './keys';
import type { LobbyContext } from './lobbyActions';
import { LobbyPage } from './LobbyPage';
import { createNameField } from './nameField';
import type { PhoneControls } from './PhoneControls';
import { createRoomViewContext, type RoomGameUi } from './RoomGameUi';

const HELP = [
  'Send a friend one of the two lines at the top. The first works in any terminal that has ssh. The second needs lcr-tui, and then distance never delays a key. The mouse selects text here.',
  'The host chooses the game and starts it. In a room without one, the earliest guest leads.',
  'If your line drops, your seat is kept. Come back under the same name: lcr-tui join needs nothing more, and ssh asks for your seat key.',
];

const JOINING_PAGE: View = {
  getBindings: () => [],
  draw: (canvas) => canvas.drawPlaceholder(canvas.area, 'Entering the room…'),
};

/** One person's session in a room, as `RoomView` needs it. */
export interface RoomSession {
  readonly client: RoomClient;
  readonly gameUis: readonly RoomGameUi[];
  /** The name to join under at once. Without it, a form asks for the name. */
  readonly name?: string;
  /** The name with which that form is filled at first. */
  readonly suggestedName?: string;
  /** Whether the room runs in this process, and so closes with this screen. */
  readonly isHost?: boolean;
  /** For the host: turns phones on and off. */
  readonly phoneControls?: PhoneControls;
  /** Whether to show the QR code for phones as soon as the lobby is there. */
  readonly startsWithPhones?: boolean;
  /** For the host: returns whether any guest is connected but has not joined yet. */
  hasPendingGuests?(): boolean;
  /** Closes the screen. `sessionEnd` is undefined if the user chose to leave. */
  exit(sessionEnd?: SessionEnd): void;
  /** Called after the screen has closed. */
  onClosed?(): void;
}

/** The screen of a room: the name form, and then the lobby. Each game's view opens on top of it. */
export class RoomView implements View, LobbyContext {
  readonly isSelectable = true;
  readonly noSuspendReason: string | undefined;
  readonly client: RoomClient;
  readonly gameUis: readonly RoomGameUi[];
  isOnTop: boolean = false;
  private lobbyPage: LobbyPage | undefined;
  private joinStep: { readonly page: View; readonly refusal: RoomClient['refusal'] };
  private shownSubscription: GameSubscription | undefined;
  private isConfirmOpen: boolean = false;

  constructor(
    readonly context: ViewContext,
    private readonly session: RoomSession,
  ) {
    const { client, name, suggestedName = '' } = session;
    [this.client, this.gameUis] = [client, session.gameUis];
    this.noSuspendReason = session.isHost ? 'The room runs here, so this cannot be suspended.' : undefined;
    this.joinStep = { page: name ? JOINING_PAGE : new NameForm(client, suggestedName), refusal: undefined };
    client.onChange = () => this.onClientChange();
    client.onNotice = (text) => context.notify(text);
    if (name) client.join(name);
  }

  get isTyping(): boolean | undefined {
    return this.page.isTyping;
  }

  onShow(): void {
    this.isOnTop = true;
  }

  onHide(): void {
    this.isOnTop = false;
  }

  onClose(): void {
    this.client.onChange = () => undefined;
    this.client.leave();
    this.session.onClosed?.();
  }

  getHelp(): { title: string; text: string[] } {
    return { title: 'A room', text: HELP };
  }

  askBeforeQuit(): boolean {
    if (!this.session.isHost || !this.hasGuests) return false;
    if (!this.isConfirmOpen) this.confirmLeaving('Close it and quit', () => this.context.quit());
    return true;
  }

  interceptKey(key: Key): boolean {
    return this.page.interceptKey?.(key) ?? false;
  }

  onPaste(text: string): void {
    this.page.onPaste?.(text);
  }

  getBindings(): Binding[] {
    return [...this.page.getBindings(), ...bindKeys([LEAVE_ROOM_KEY], { back: () => this.askToLeave() })];
  }

  draw(canvas: Canvas): void {
    // The page is rebuilt on each draw, because some labels depend on the guest's settings.
    this.rebuildLobbyPage();
    this.page.draw(canvas);
  }

  showGame(): void {
    const { context, client } = this;
    const { subscription } = client;
    const gameUi = this.gameUis.find(({ game }) => game === subscription?.game);
    context.backTo(this);
    if (subscription && gameUi)
      context.open(
        gameUi.createView(
          context,
          subscription.gameClient,
          createRoomViewContext(context, client, subscription, () => this.showPhones),
        ),
      );
  }

  private showClosingView({ game, gameClient }: GameSubscription): void {
    const view = this.gameUis.find((ui) => ui.game === game)?.createClosingView?.(this.context, gameClient);
    if (view) this.context.open(view);
  }

  get showPhones(): (() => void) | undefined {
    const { context, client, session } = this;
    if (!session.phoneControls && !client.lobby?.phones) return undefined;
    return () => {
      const { PhonesView } = require('./PhonesView') as typeof import('./PhonesView');
      context.open(new PhonesView(context, client, session.phoneControls));
    };
  }

  private get page(): View {
    return this.lobbyPage ?? this.joinStep.page;
  }

  private rebuildLobbyPage(): void {
    const { lobby, selection } = this.client;
    if (lobby && selection) this.lobbyPage = new LobbyPage(this, lobby, selection, this.lobbyPage);
  }

  private onClientChange(): void {
    const { client, context } = this;
    const { sessionEnd, refusal, subscription } = client;
    if (sessionEnd) {
      context.backTo(this);
      return this.session.exit(sessionEnd);
    }
    if (refusal && refusal !== this.joinStep.refusal)
      this.joinStep = { page: new NameForm(client, client.name ?? ''), refusal };
    if (subscription !== this.shownSubscription && subscription?.hasCaughtUp !== false) {
      const previous = this.shownSubscription;
      this.shownSubscription = subscription;
      // A member who joins between games sees the lobby, which is more useful than the last result.
      if (subscription && !client.lobby?.isPlaying) context.backTo(this);
      else this.showGame();
      if (previous && !subscription) this.showClosingView(previous);
    }
    if (this.session.startsWithPhones && client.lobby && !this.lobbyPage) this.showPhones?.();
    this.rebuildLobbyPage();
    context.redraw();
  }

  /** Whether the room has guests, including those who are disconnected or still typing their name. */
  private get hasGuests(): boolean {
    const hasGuestMember = this.client.lobby?.members.some(({ kind, phone }) => kind === 'guest' || phone);
    return hasGuestMember === true || this.session.hasPendingGuests?.() === true;
  }

  private askToLeave(): void {
    const { session, client } = this;
    if (!client.seat || (!this.hasGuests && !client.lobby?.isPlaying)) return session.exit();
    this.confirmLeaving(session.isHost ? 'Close it' : 'Leave', () => session.exit());
  }

  private confirmLeaving(label: string, leave: () => void): void {
    const { context, session } = this;
    const [title, text] = session.isHost
      ? ['Close the room?', 'Everyone is sent home. An evening of LCR is kept under Continue.']
      : ['Leave the room?', 'In the middle of a game your seat is kept for you.'];
    const onCancel = (): void => void (this.isConfirmOpen = false);
    const choices = [
      { label: 'Stay', run: onCancel },
      { label, run: leave },
    ];
    const dialog = new Dialog(context, title, [text], choices);
    dialog.onDismissed = onCancel;
    this.isConfirmOpen = true;
    context.open(dialog);
  }
}

/** Returns the message and exit code for a program that ends with the session. */
export function toExitMessage({ reason, cause }: SessionEnd): ExitMessage {
  return { line: reason, code: { dismissed: 0, lost: 1, refused: 2 }[cause] };
}

const NAME_HELP = 'What the others will see. Type it, and press Enter.';
const KEY_HELP =
  'The lobby showed you this key. Without it, wait: the host has been asked to let you back in.';

/** Asks for a guest's name, and also for the seat key if that name belongs to a reserved seat. */
class NameForm extends Form {
  constructor(
    private readonly client: RoomClient,
    suggestedName: string,
  ) {
    const name = createNameField(suggestedName);
    const key = new TextField('', 20);
    const fields = [
      { label: 'Your name', getHelp: () => NAME_HELP, editor: name },
      ...(client.refusal?.isKept ? [{ label: 'Seat key', getHelp: () => KEY_HELP, editor: key }] : []),
    ];
    const submit = (): void => client.join(parseMemberName(name.text), key.text.trim() || undefined);
    super({ title: 'Welcome to the room', fields, submit: { label: 'Join', run: submit } });
    this.index = fields.length - 1;
  }

  override draw(canvas: Canvas): void {
    const { area, theme } = canvas;
    const [above] = splitRows(area, (area.height >> 1) - 6);
    const lines = wrapParagraph(this.client.refusal?.reason ?? '', 72, theme.loss);
    super.draw(canvas);
    canvas.writeLines(centreRect(splitRows(above, -lines.length)[1], 72, lines.length), lines, 'centre');
  }
}
