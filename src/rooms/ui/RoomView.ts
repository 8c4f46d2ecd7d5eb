import type { Key } from '../../terminal/keys';
import { type Binding, bindKeys } from '../../ui/bindings';
import type { Canvas } from '../../ui/Canvas';
import type { ExitMessage, View, ViewContext } from '../../ui/View';
import { Dialog } from '../../ui/widgets/Dialog';
import type { GameSubscription } from '../client/GameSubscription';
import type { RoomClient, SessionEnd } from '../client/RoomClient';
import { Entrance } from './Entrance';
import { LEAVE_KEY } from './keys';
import type { Hall } from './lobbyActions';
import { LobbyPage } from './LobbyPage';
import { parlourOf } from './parlourOf';
import type { RoomEntry } from './RoomEntry';

const HELP = [
  'Send a friend one of the two lines at the top. The first works in any terminal that has ssh. The second needs lcr-tui, and then distance never delays a key. The mouse selects text here.',
  'The host chooses the game and starts it. In a room without one, the earliest guest leads.',
  'If your line drops, your seat is kept. Come back under the same name: lcr-tui join needs nothing more, and ssh asks for your seat key.',
];

const WAITING: View = {
  getBindings: () => [],
  draw: (canvas) => canvas.drawPlaceholder(canvas.area, 'Entering the room…'),
};

/** One person's stay in a room. */
export interface Stay {
  readonly client: RoomClient;
  readonly entries: readonly RoomEntry[];
  /** To enter under at once. Without it, the name is asked for. */
  readonly name?: string;
  readonly offeredName?: string;
  /** The room runs in this process, and closes with this screen. */
  readonly isHost?: boolean;
  /** For a host: whether anybody is connected who has not been given a seat yet. */
  hasArrivals?(): boolean;
  /** Takes this screen away: by choice, or because of `ending`. */
  exit(ending?: SessionEnd): void;
  /** The screen has gone. */
  afterwards?(): void;
}

/** A room on screen: the entrance, then the lobby. Each game opens over it. */
export class RoomView implements View, Hall {
  readonly isSelectable = true;
  readonly noSuspendReason: string | undefined;
  readonly client: RoomClient;
  readonly entries: readonly RoomEntry[];
  isOnTop: boolean = false;
  private lobby: LobbyPage | undefined;
  private entrance: { readonly page: View; readonly refusal: RoomClient['refusal'] };
  private shown: GameSubscription | undefined;
  private isAsking: boolean = false;

  constructor(
    readonly display: ViewContext,
    private readonly stay: Stay,
  ) {
    const { client, name, offeredName = '' } = stay;
    [this.client, this.entries] = [client, stay.entries];
    this.noSuspendReason = stay.isHost ? 'The room runs here, so this cannot be suspended.' : undefined;
    this.entrance = { page: name ? WAITING : new Entrance(client, offeredName), refusal: undefined };
    client.onChange = () => this.follow();
    client.onNotice = (text) => display.notify(text);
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
    this.stay.afterwards?.();
  }

  getHelp(): { title: string; text: string[] } {
    return { title: 'A room', text: HELP };
  }

  askBeforeQuit(): boolean {
    if (!this.stay.isHost || !this.hasGuests) return false;
    if (!this.isAsking) this.confirmLeaving('Close it and quit', () => this.display.quit());
    return true;
  }

  interceptKey(key: Key): boolean {
    return this.page.interceptKey?.(key) ?? false;
  }

  onPaste(text: string): void {
    this.page.onPaste?.(text);
  }

  getBindings(): Binding[] {
    return [...this.page.getBindings(), ...bindKeys([LEAVE_KEY], { back: () => this.askToLeave() })];
  }

  draw(canvas: Canvas): void {
    // Some labels follow the guest's own settings.
    this.renewLobby();
    this.page.draw(canvas);
  }

  showGame(): void {
    const { display, client } = this;
    const { subscription } = client;
    const entry = this.entries.find(({ game }) => game === subscription?.game);
    display.backTo(this);
    if (subscription && entry)
      display.open(entry.view(display, subscription.gameClient, parlourOf(display, client, subscription)));
  }

  private get page(): View {
    return this.lobby ?? this.entrance.page;
  }

  private renewLobby(): void {
    const { lobby, selection } = this.client;
    if (lobby && selection) this.lobby = new LobbyPage(this, lobby, selection, this.lobby);
  }

  private follow(): void {
    const { client, display } = this;
    const { sessionEnd, refusal, subscription } = client;
    if (sessionEnd) {
      display.backTo(this);
      return this.stay.exit(sessionEnd);
    }
    if (refusal && refusal !== this.entrance.refusal)
      this.entrance = { page: new Entrance(client, client.name ?? ''), refusal };
    if (subscription !== this.shown && subscription?.hasCaughtUp !== false) {
      this.shown = subscription;
      // Somebody who comes in between games has more use for the lobby than for the last result.
      if (subscription && !client.lobby?.isPlaying) display.backTo(this);
      else this.showGame();
    }
    this.renewLobby();
    display.redraw();
  }

  /** Guests whose line is down count too, and so do those who are still typing their name. */
  private get hasGuests(): boolean {
    const isListed = this.client.lobby?.members.some(({ kind }) => kind === 'guest');
    return isListed === true || this.stay.hasArrivals?.() === true;
  }

  private askToLeave(): void {
    const { stay, client } = this;
    if (!client.seat || (!this.hasGuests && !client.lobby?.isPlaying)) return stay.exit();
    this.confirmLeaving(stay.isHost ? 'Close it' : 'Leave', () => stay.exit());
  }

  private confirmLeaving(label: string, leave: () => void): void {
    const { display, stay } = this;
    const [title, text] = stay.isHost
      ? ['Close the room?', 'Everyone is sent home. An evening of LCR is kept under Continue.']
      : ['Leave the room?', 'In the middle of a game your seat is kept for you.'];
    const stopAsking = (): void => void (this.isAsking = false);
    const choices = [
      { label: 'Stay', run: stopAsking },
      { label, run: leave },
    ];
    const dialog = new Dialog(display, title, [text], choices);
    dialog.onDismissed = stopAsking;
    this.isAsking = true;
    display.open(dialog);
  }
}

/** For a terminal that is given back when the stay ends. */
export function partingFor({ reason, cause }: SessionEnd): ExitMessage {
  return { line: reason, code: { dismissed: 0, lost: 1, refused: 2 }[cause] };
}
