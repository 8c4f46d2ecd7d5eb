import type { RoomViewContext } from '../../../../rooms/ui/RoomGameUi';
import { formatCount } from '../../../../text/format';
import { type Binding, bindKeys, defineKey } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import type { View, ViewContext } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { getCurrentLedger } from '../../ledger/Evening';
import { formatSettlement } from '../../ledger/ledgerText';
import { type LedgerContent, LedgerView } from '../../ledger/ui/LedgerView';
import { SUMMARY_KEY, SummaryView } from '../../ledger/ui/SummaryView';
import { canChangeWinner, CHANGE_WINNER_KEY, openWinnerChangePicker } from '../../ledger/ui/winnerDialogs';
import type { LcrClient } from '../client/LcrClient';

const LEDGER_KEYS = [
  defineKey('finish', 'enter', 'End the evening', 'end evening'),
  CHANGE_WINNER_KEY,
  SUMMARY_KEY,
];

/** Returns the screen with the evening's summary, or undefined if no game has been finished. */
export function createRoomSummaryView(context: ViewContext, client: LcrClient): View | undefined {
  const { games } = getCurrentLedger(client.evening, client.game);
  return games > 0 ? new SummaryView(context, client.formatSummary()) : undefined;
}

/** Shows the evening's wins and money, which are the same for everyone in the room. It updates as the game goes on. */
export class RoomLedgerView implements View {
  private readonly page: LedgerView;

  constructor(
    private readonly context: ViewContext,
    private readonly client: LcrClient,
    private readonly room: RoomViewContext,
  ) {
    this.page = new LedgerView(this.content);
  }

  getBindings(): Binding[] {
    const { context, client, room } = this;
    const summaryView = createRoomSummaryView(context, client);
    return [
      ...bindKeys(LEDGER_KEYS, {
        finish: room.isLeader && (() => this.askToFinish()),
        winner: room.isLeader && canChangeWinner(client) && (() => openWinnerChangePicker(context, client)),
        summary: summaryView && (() => context.open(summaryView)),
      }),
      ...this.page.getBindings(),
    ];
  }

  draw(canvas: Canvas): void {
    this.page.content = this.content;
    this.page.draw(canvas);
  }

  private get content(): LedgerContent {
    const { evening, game } = this.client;
    const [ledger, { stake }] = [getCurrentLedger(evening, game), evening];
    const sections = [['To settle up now', formatSettlement(ledger, stake)] as const];
    return { title: `Ledger after ${formatCount(ledger.games, 'game')}`, ledger, stake, sections };
  }

  private askToFinish(): void {
    const { context, client } = this;
    const warning = !client.game.isOver && client.game.canUndo ? ' The game in play is dropped.' : '';
    const choices = [
      { label: 'Play on', run: () => context.back() },
      {
        label: 'Pay later: end it, and carry the debts over',
        isDisabled: this.content.ledger.currencies.length === 0,
        run: () => client.endEvening('owing'),
      },
      { label: 'We have settled up: end the evening', run: () => client.endEvening('paid') },
    ];
    const text = `The room stays open, and the finished games stay in the host's Records.${warning}`;
    const dialog = new Dialog(context, 'Finish?', [text], choices);
    dialog.isOverlay = false;
    context.open(dialog);
  }
}
