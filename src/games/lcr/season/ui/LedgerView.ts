import type { Replay } from '../../../../core/GameType';
import { formatCount } from '../../../../text/format';
import { type Binding, bindKeys, defineKey } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { type Evening, ledgerOf } from '../../ledger/Evening';
import { settlement } from '../../ledger/ledgerText';
import { exportLedger } from '../../ledger/ui/exportLedger';
import { LedgerSheet, type Sheet } from '../../ledger/ui/LedgerSheet';
import type { LCRGame } from '../../model/LCRGame';
import { markPaid } from '../book';
import type { Debt } from '../debts';
import { debtText } from '../seasonText';
import { readSeason } from '../stored';
import { type Tonight, tonight } from '../tonight';
import { confirmPaid } from './pages';
import { choosePerson } from './people';

const KEYS = [
  defineKey('finish', 'enter', 'End the evening, or save the ledger', 'end evening'),
  defineKey('rename', 'r', 'Rename a player, or merge two', 'rename'),
];

const MOST_PAYMENTS = 8;

/** Wins and nets so far, and who would pay whom if the evening ended now. */
export class LedgerView implements View {
  private accounts: Tonight;
  private readonly page: LedgerSheet;

  constructor(
    private readonly context: AppContext,
    private readonly replay: Replay<Evening, LCRGame>,
    private readonly game: LCRGame,
    private readonly endEvening: () => void,
  ) {
    this.accounts = this.read();
    this.page = new LedgerSheet(this.sheet(), (ledger) => exportLedger(context, ledger));
  }

  getBindings(): Binding[] {
    const { context, accounts } = this;
    const names = accounts.ledger.accounts.map(({ name }) => name);
    const follow = (): void => {
      this.accounts = this.read();
      this.page.sheet = this.sheet();
    };
    const rename = (): void => choosePerson(context, accounts.season, names, follow);
    return [
      ...bindKeys(KEYS, { finish: () => this.askToFinish(), rename: !this.replay.practice && rename }),
      ...this.page.getBindings(),
    ];
  }

  draw(canvas: Canvas): void {
    this.page.draw(canvas);
  }

  private read(): Tonight {
    const { context, replay, game } = this;
    const summaries = catchInputError(context, () => context.store.records.list().summaries) ?? [];
    const season = readSeason(context.store, summaries, (text) => context.notify(text, 'warning'));
    return tonight(season, replay, ledgerOf(replay.setup, game));
  }

  private sheet(): Sheet {
    const { ledger, carried, inAll } = this.accounts;
    const { setup, practice } = this.replay;
    const together = inAll.length > 0 ? inAll.map(debtText) : ['Nobody owes anything.'];
    return {
      title: `${practice ? 'Practice ledger' : 'Ledger'} after ${formatCount(ledger.games, 'game')}`,
      ledger,
      stake: setup.stake,
      parts: [
        ['To settle up now', settlement(ledger, setup.stake)],
        ['Carried over from other evenings', carried.map(debtText)],
        ['Both together', carried.length > 0 && this.accounts.due.length > 0 ? together : []],
      ],
    };
  }

  private askToFinish(): void {
    const { context } = this;
    const { ledger, due, carried, inAll } = this.accounts;
    const end = (paid: readonly Debt[]) => (): void =>
      catchInputError(context, () => {
        markPaid(context.store, paid, context.clock.date());
        context.back();
        this.endEvening();
      });
    const text = `Ending the evening takes it out of Continue. Its finished games stay in Records${!this.game.isOver && this.game.canUndo ? ', and the game in play is dropped' : ''}.`;
    const confirmAll = (): void => confirmPaid(context, carried, 'Mark the old debts paid?', end(inAll));
    const choices = [
      { label: 'Play on', run: () => context.back() },
      { label: 'Save the ledger as CSV', run: () => exportLedger(context, ledger) },
      { label: 'Pay later: end it, and carry the debts over', isDisabled: due.length === 0, run: end([]) },
      { label: 'We have paid the old debts too: end it', isDisabled: carried.length === 0, run: confirmAll },
      { label: 'We have settled up: end the evening', run: end(due) },
    ];
    const payments = settlement(ledger, this.replay.setup.stake);
    const shown =
      payments.length > MOST_PAYMENTS
        ? [`There are ${payments.length} payments to make; the ledger lists them.`]
        : payments;
    const old =
      carried.length > 0 ? [`${formatCount(carried.length, 'debt')} carried over from other evenings.`] : [];
    const dialog = new Dialog(context, 'Finish?', [shown.join('\n'), ...old, text], choices);
    // It repeats what matters of the ledger, whose edges would only peep out around it.
    dialog.isOverlay = false;
    context.open(dialog);
  }
}
