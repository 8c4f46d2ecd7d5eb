import { describeError, InputError } from '../../core/errors';
import { truncate } from '../../text/text';
import { type Binding, bindKeys } from '../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../ui/Canvas';
import { centreRect, type Rect, splitCols, splitRows } from '../../ui/Rect';
import type { Theme } from '../../ui/Theme';
import type { View, ViewContext } from '../../ui/View';
import { PLAIN_HTTP_WARNING } from '../address';
import type { RoomClient } from '../client/RoomClient';
import type { Lobby, LobbyMember, PhoneInvitation } from '../messages';
import { PHONES_VIEW_KEYS } from './keys';
import type { PhoneControls } from './PhoneControls';
import { formatQrCode } from './qrCode';
import { describeSeatRequest, getSeatRequestHandlers } from './seatRequests';

const TEXT_WIDTH = { min: 28, max: 46 };
const GAP = 3;

const HELP = [
  'A phone that opens this address takes a seat and rolls for it. It needs no app, only the same network as this computer.',
  'The host can still roll for anyone. A phone that sleeps keeps its seat, and plays in the next game.',
  'If a phone cannot open the page, check that it is on the same Wi-Fi, and that no firewall blocks the port.',
  PLAIN_HTTP_WARNING,
];

/** Shows the QR code and the address that phones open, and who has joined. For the host, it turns phones on. */
export class PhonesView implements View {
  readonly isSelectable = true;
  /** Called after the view has closed. */
  onClosed: (() => void) | undefined;
  private isOpen: boolean = true;
  /** Whether the server is starting or stopping. */
  private isBusy: boolean = false;

  /** Only the host has `controls`. */
  constructor(
    private readonly context: ViewContext,
    private readonly client: RoomClient,
    private readonly controls: PhoneControls | undefined,
  ) {
    if (controls && !controls.isOn) this.run(controls.turnOn());
  }

  onClose(): void {
    this.isOpen = false;
    this.onClosed?.();
  }

  getHelp(): { title: string; text: string[] } {
    return { title: 'Phones', text: HELP };
  }

  getBindings(): Binding[] {
    const { context, client } = this;
    const controls = !this.isBusy && this.controls;
    return bindKeys(PHONES_VIEW_KEYS, {
      ...getSeatRequestHandlers(client),
      network: !!controls && !!client.lobby?.phones?.isLocal && (() => this.run(controls.openToNetwork())),
      done: () => context.back(),
      off:
        !!controls &&
        (() => {
          context.back();
          controls.turnOff();
          context.notify('Phones are off.');
        }),
    });
  }

  draw(canvas: Canvas): void {
    const { area, theme } = canvas;
    const { lobby } = this.client;
    if (!lobby?.phones)
      return canvas.drawPlaceholder(
        area,
        this.controls ? 'Turning phones on…' : 'The host has turned phones off.',
      );
    const address = wrapParagraph(lobby.phones.url, area.width, theme.strong);
    const space = { width: area.width - TEXT_WIDTH.min - GAP - 1, height: area.height - address.length - 1 };
    const code = theme.ascii ? undefined : formatQrCode(lobby.phones.url, space);
    const codeWidth = code ? code[0].length + GAP : 0;
    const textWidth = Math.min(code ? TEXT_WIDTH.max : Infinity, area.width - codeWidth - 2, 72);
    const text = this.getText(lobby, lobby.phones, code !== undefined, textWidth, theme);
    const height = Math.max(code?.length ?? 0, text.length) + 1 + address.length;
    // The address is at the top, where no notice can cover it.
    const [top, body] = splitRows(centreRect(area, area.width, height), address.length + 1);
    const [left, right] = splitCols(centreRect(body, codeWidth + textWidth, height), codeWidth);
    if (code) drawCode(canvas, centreRect(left, codeWidth, code.length), code);
    canvas.writeLines(centreRect(right, textWidth, text.length), text);
    canvas.writeLines(top, address, 'centre');
  }

  /** Returns the text beside the code. What matters most comes first, because a small screen cuts off the end. */
  private getText(
    lobby: Lobby,
    phones: PhoneInvitation,
    hasCode: boolean,
    width: number,
    theme: Theme,
  ): Line[] {
    const isPlainHttp = phones.url.startsWith('http:');
    const steps = [
      ...(isPlainHttp ? ["Join this computer's Wi-Fi."] : []),
      hasCode ? 'Point the camera at the code.' : 'Open the address above in a browser.',
      'Tap your name, or type it.',
    ];
    const hint = this.controls ? ' Press o to let phones on this network in.' : '';
    const others = phones.otherHosts.join(', ');
    const paragraphs: [lines: readonly (string | false | undefined)[], style: number][] = [
      [['Roll from your phone'], theme.heading],
      [[describeSeatRequest(this.client)], theme.heading],
      phones.isLocal
        ? [[`Only this machine can reach this address.${hint}`], theme.strong]
        : [steps.map((step, index) => `${index + 1}. ${step}`), theme.plain],
      [[isPlainHttp && PLAIN_HTTP_WARNING, others && `This machine is also at ${others}.`], theme.dim],
      [describeSeats(lobby.members, 2 * width), theme.plain],
    ];
    return paragraphs
      .map(([lines, style]) => lines.flatMap((line) => (line ? wrapParagraph(line, width, style) : [])))
      .flatMap((lines, index) => (index === 0 || lines.length === 0 ? lines : ['', ...lines]));
  }

  /** Waits for the server to start. If it cannot, this closes the view and says why. */
  private run(work: Promise<void>): void {
    const { context } = this;
    this.isBusy = true;
    void work
      .catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        if (this.isOpen) {
          context.backTo(this);
          context.back();
        }
        context.notify(describeError(error), 'warning');
      })
      .finally(() => {
        this.isBusy = false;
        context.redraw();
      });
  }
}

function drawCode(canvas: Canvas, area: Rect, rows: readonly string[]): void {
  canvas.writeLines(
    area,
    rows.map((row) => [[row, canvas.theme.blackOnWhite]]),
  );
}

/** Returns who is on a phone and who could still be, each list in at most `length` columns. */
function describeSeats(members: readonly LobbyMember[], length: number): string[] {
  const formatGroup = (label: string, group: readonly LobbyMember[]): string[] =>
    group.length > 0 ? [truncate(`${label}: ${group.map(({ name }) => name).join(', ')}`, length)] : [];
  const withPhone = members.filter(({ phone }) => phone);
  const withoutPhone = members.filter(({ kind, phone }) => kind === 'local' && !phone);
  if (withPhone.length === 0) return ['No phone has joined yet.'];
  return [...formatGroup('On a phone', withPhone), ...formatGroup('At the keyboard', withoutPhone)];
}
