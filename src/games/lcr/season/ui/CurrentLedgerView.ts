import type { Replay } from '../../../../core/GameType';
import { formatCount } from '../../../../text/format';
import { type Binding, bindKeys, defineKey } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { type Evening, getCurrentLedger } from '../../ledger/Evening';
import { formatEveningSummary } from '../../ledger/eveningSummary';
import type { PlayableTable } from '../../ledger/ledgerCommands';
import { formatSettlement } from '../../ledger/ledgerText';
import { SUMMARY_KEY, SummaryView } from '../../ledger/ui/SummaryView';
import { canChangeWinner, CHANGE_WINNER_KEY, openWinnerChangePicker } from '../../ledger/ui/winnerDialogs';
import { exportLedger, type LedgerContent, LedgerView } from '../../ledger/ui/LedgerView';
import type { LcrModel } from '../../model/LcrModel';
import type { Debt } from '../debts';
import { type EveningAccounts, getEveningAccounts } from '../EveningAccounts';
import { markPaid } from '../payments';
import { readSeason } from '../seasonRecords';
import { formatDay, formatDebt } from '../seasonText';
import { confirmPaid } from './debtsPage';
import { openPersonPicker } from './renameDialogs';

const KEYS = [
  defineKey('finish', 'enter', 'End the evening, or save the ledger', 'end evening'),
  CHANGE_WINNER_KEY,
  SUMMARY_KEY,
  defineKey('rename', 'r', 'Rename a player, or merge two', 'rename'),
];

const MAX_LISTED_PAYMENTS = 8;

/**
 * The ledger of the evening in play: the wins and nets so far, and who would pay whom if the evening ended now. The
 * player can also rename people, change a winner and end the evening here.
 */
export class CurrentLedgerView implements View {
  private accounts: EveningAccounts;
  private readonly ledgerView: LedgerView;

  constructor(
    private readonly context: AppContext,
    private readonly replay: Replay<Evening, LcrModel>,
    private readonly table: PlayableTable,
    /** Ends the evening. It receives the summary, unless no game was finished. */
    private readonly endEvening: (summary: readonly string[] | undefined) => void,
  ) {
    this.accounts = this.readAccounts();
    this.ledgerView = new LedgerView(this.getContent(), (ledger) => exportLedger(context, ledger));
  }

  getBindings(): Binding[] {
    const { context, accounts } = this;
    const names = accounts.ledger.accounts.map(({ name }) => name);
    const refresh = (): void => this.refresh();
    const rename = (): void => openPersonPicker(context, accounts.season, names, refresh);
    return [
      ...bindKeys(KEYS, {
        finish: () => this.askToFinish(),
        winner: canChangeWinner(this.table) && (() => openWinnerChangePicker(context, this.table, refresh)),
        summary:
          accounts.ledger.games > 0 && (() => context.open(new SummaryView(context, this.getSummary()))),
        rename: !this.replay.practice && rename,
      }),
      ...this.ledgerView.getBindings(),
    ];
  }

  draw(canvas: Canvas): void {
    this.ledgerView.draw(canvas);
  }

  private refresh(): void {
    this.accounts = this.readAccounts();
    this.ledgerView.content = this.getContent();
  }

  private getSummary(): string[] {
    const { ledger, payments, refunds, startedAt } = this.accounts;
    return formatEveningSummary(ledger, {
      ...this.replay.setup,
      payments,
      refunds,
      day: formatDay(startedAt),
    });
  }

  private readAccounts(): EveningAccounts {
    const { context, replay, table } = this;
    const summaries = catchInputError(context, () => context.store.records.list().summaries) ?? [];
    const season = readSeason(context.store, summaries, (text) => context.notify(text, 'warning'));
    return getEveningAccounts(season, replay, getCurrentLedger(replay.setup, table.game));
  }

  private getContent(): LedgerContent {
    const { ledger, payments, carriedOver, combined } = this.accounts;
    const { setup, practice } = this.replay;
    const combinedLines = combined.length > 0 ? combined.map(formatDebt) : ['Nobody owes anything.'];
    return {
      title: `${practice ? 'Practice ledger' : 'Ledger'} after ${formatCount(ledger.games, 'game')}`,
      ledger,
      stake: setup.stake,
      sections: [
        ['To settle up now', formatSettlement(ledger, setup.stake, payments)],
        ['Carried over from other evenings', carriedOver.map(formatDebt)],
        ['Both together', carriedOver.length > 0 && this.accounts.due.length > 0 ? combinedLines : []],
      ],
    };
  }

  private askToFinish(): void {
    const { context } = this;
    const { ledger, due, carriedOver, combined } = this.accounts;
    const { game } = this.table;
    const endWithPayments = (paid: readonly Debt[]) => (): void =>
      catchInputError(context, () => {
        try {
          markPaid(context.store, this.accounts.season, paid, context.clock.date());
        } finally {
          this.refresh();
        }
        context.back();
        this.endEvening(ledger.games > 0 ? this.getSummary() : undefined);
      });
    const text = `Ending the evening takes it out of Continue. Its finished games stay in Records${!game.isOver && game.canUndo ? ', and the game in play is dropped' : ''}.`;
    const confirmAll = (): void =>
      confirmPaid(context, carriedOver, 'Mark the old debts paid?', endWithPayments(combined));
    const choices = [
      { label: 'Play on', run: () => context.back() },
      { label: 'Save the ledger as CSV', run: () => exportLedger(context, ledger) },
      {
        label: 'Pay later: end it, and carry the debts over',
        isDisabled: due.length === 0,
        run: endWithPayments([]),
      },
      {
        label: 'We have paid the old debts too: end it',
        isDisabled: carriedOver.length === 0,
        run: confirmAll,
      },
      { label: 'We have settled up: end the evening', run: endWithPayments(due) },
    ];
    const payments = formatSettlement(ledger, this.replay.setup.stake, this.accounts.payments);
    const paymentLines =
      payments.length > MAX_LISTED_PAYMENTS
        ? [`There are ${payments.length} payments to make; the ledger lists them.`]
        : payments;
    const carriedOverLines =
      carriedOver.length > 0
        ? [`${formatCount(carriedOver.length, 'debt')} carried over from other evenings.`]
        : [];
    const dialog = new Dialog(
      context,
      'Finish?',
      [paymentLines.join('\n'), ...carriedOverLines, text],
      choices,
    );
    // The dialog repeats what matters of the ledger, so it hides the ledger, of which only the edges would show.
    dialog.isOverlay = false;
    context.open(dialog);
  }
}
