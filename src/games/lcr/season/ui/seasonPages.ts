import type { Style } from '../../../../terminal/style';
import { formatCount, formatList } from '../../../../text/format';
import { bindKeys, defineKey } from '../../../../ui/bindings';
import { type AppContext, catchInputError } from '../../../../ui/View';
import type { Choice } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { TextField } from '../../../../ui/widgets/TextField';
import { formatSettlement } from '../../ledger/ledgerText';
import { formatChipValue } from '../../ledger/Stake';
import { exportLedger, LedgerView } from '../../ledger/ui/LedgerView';
import { SUMMARY_KEY, SummaryView } from '../../ledger/ui/SummaryView';
import { describeHouseRules } from '../../model/houseRules';
import type { Debt } from '../debts';
import type { WinCount } from '../ExpectedWins';
import { deleteGroup } from '../groups';
import type { PastEvening } from '../PastEvening';
import { describePayment, markPaid, markUnpaid, parsePayment } from '../payments';
import type { PlayerGroup } from '../peopleFile';
import type { Season, SeasonScope } from '../Season';
import {
  createSeasonRowFormatter,
  formatDay,
  formatDebt,
  formatDebtAmount,
  formatPastEveningSummary,
  SEASON_HEADINGS,
} from '../seasonText';
import type { PageRow, SeasonPage } from './pageLayout';
import { openPersonMenu } from './renameDialogs';

const MAX_LISTED_DEBTS = 8;
const CANCEL: Choice = { label: 'Cancel', run: () => undefined };
const PAY_PART_KEY = defineKey('payPart', 'p', 'Pay part of this debt', 'pay part');
const PAY_ALL_KEY = defineKey('payAll', 'a', 'Mark every debt paid', 'all paid');
const FORGET_KEY = defineKey('forget', 'delete d', 'Forget this group', 'forget');

/** Everything that a page of the season screen is built from. */
export interface PageInputs {
  readonly context: AppContext;
  readonly season: Season;
  readonly scope: SeasonScope;
  readonly counts: readonly WinCount[];
  /** Reads the people file again. Call it after changing that file. */
  readonly reload: () => void;
  readonly startGroupEvening: (group: PlayerGroup) => void;
}

/**
 * Returns an action that changes the people file and then shows `message`, or shows the error if the change is
 * refused.
 */
function createChangeAction(
  { context, reload }: PageInputs,
  change: () => void,
  message: string,
): () => void {
  return () =>
    catchInputError(context, () => {
      try {
        change();
      } finally {
        reload();
      }
      context.notify(message);
    });
}

function openConfirmation(
  context: AppContext,
  title: string,
  text: string,
  label: string,
  run: () => void,
): void {
  context.open(new Dialog(context, title, [text], [CANCEL, { label, run }]));
}

/** Lists `debts`, and asks before `run` marks them paid. Cancel comes first, so that a hasty Enter clears nothing. */
export function confirmPaid(
  context: AppContext,
  debts: readonly Debt[],
  title: string,
  run: () => void,
): void {
  const unlistedCount = debts.length - MAX_LISTED_DEBTS;
  const lines = [
    ...debts.slice(0, MAX_LISTED_DEBTS).map(formatDebt),
    ...(unlistedCount > 0 ? [`and ${unlistedCount} more`] : []),
  ];
  openConfirmation(
    context,
    title,
    lines.join('\n'),
    debts.length > 1 ? 'Mark all paid' : 'Mark it paid',
    run,
  );
}

export function createStandingsPage({ context, season, scope, counts, reload }: PageInputs): SeasonPage {
  const { theme } = context;
  const getSignStyle = (text: string): Style =>
    text.startsWith('+') ? theme.gain : /^-./.test(text) ? theme.loss : theme.dim;
  const formatRows = createSeasonRowFormatter(counts, season.getDebts());
  const rows = season.getRows(scope.evenings).flatMap((person) => {
    const { name } = person;
    const aliases = season.nameResolver.getAliases(name);
    return formatRows(person).map((cells): PageRow => ({
      cells,
      styles: [undefined, theme.dim, theme.dim, theme.strong, ...cells.slice(4).map(getSignStyle)],
      actionLabel: 'rename or merge',
      note:
        aliases.length > 0
          ? `${name} has also played as ${formatList(aliases, 'and')}.`
          : 'Luck is wins, less the wins that the odds predicted.',
      run: () => openPersonMenu(context, season, name, reload),
    }));
  });
  const emptyText = 'Finish a game of LCR, and its players appear here.';
  return { headings: SEASON_HEADINGS, rightAligned: [1, 2, 3, 4, 5, 6], flexColumn: 0, rows, emptyText };
}

export function createEveningsPage({ context, season, scope }: PageInputs): SeasonPage {
  const toRow = (evening: PastEvening): PageRow => {
    const { startedAt, setup } = evening;
    const { stake, group } = setup;
    const ledger = season.nameResolver.mergeAccounts(evening.ledger);
    const names = ledger.accounts.map(({ name }) => name).join(', ');
    const mostWins = Math.max(...ledger.accounts.map(({ wins }) => wins));
    const leaders = ledger.accounts.filter(({ wins }) => wins === mostWins).map(({ name }) => name);
    const open = (): void => {
      const title = `Ledger of ${formatDay(startedAt)}, after ${formatCount(ledger.games, 'game')}`;
      const sections = [['At the end of the evening', formatSettlement(ledger, stake)] as const];
      const summary = (): void =>
        context.open(new SummaryView(context, formatPastEveningSummary(season, evening)));
      const view = new LedgerView({ title, ledger, stake, sections }, () => exportLedger(context, ledger));
      view.extraBindings = bindKeys([SUMMARY_KEY], { summary });
      context.open(view);
    };
    const playersText = group ? `${group}: ${names}` : names;
    return {
      cells: [
        formatDay(startedAt),
        playersText,
        String(ledger.games),
        stake ? formatChipValue(1, stake) : '-',
      ],
      actionLabel: 'ledger',
      note:
        mostWins > 0
          ? `${formatList(leaders, 'and')} won ${formatCount(mostWins, 'game')}.`
          : 'Nobody won a game.',
      run: open,
    };
  };
  const [headings, rows] = [['Date', 'Players', 'Games', 'Stake'], scope.evenings.map(toRow).reverse()];
  return { headings, rightAligned: [2, 3], flexColumn: 1, rows, emptyText: 'No evenings yet.' };
}

function openPartPaymentForm(inputs: PageInputs, debt: Debt): void {
  const { context, season } = inputs;
  const editor = new TextField('', 24);
  const run = (): void => {
    const payment = parsePayment(editor.text, [debt]);
    const pay = (): void => markPaid(context.store, season, [payment], context.clock.date());
    context.back();
    createChangeAction(inputs, pay, describePayment(payment, [debt]))();
  };
  const fields = [
    { label: 'Amount paid', getHelp: () => `${formatDebt(debt)}. The rest carries over.`, editor },
  ];
  context.open(new Form({ title: 'Pay part of a debt', fields, submit: { label: 'Pay', run } }));
}

export function createDebtsPage(inputs: PageInputs): SeasonPage {
  const { context, season } = inputs;
  const { store, clock, theme } = context;
  const debts = season.getDebts();
  const payAll = createChangeAction(
    inputs,
    () => markPaid(store, season, debts, clock.date()),
    'Nobody owes anything.',
  );
  const askToConfirm = (): void => confirmPaid(context, debts, 'All paid?', payAll);
  const unpaid = debts.map((debt): PageRow => {
    const message = describePayment(debt, [debt]);
    const payPart = (): void => openPartPaymentForm(inputs, debt);
    const pay = createChangeAction(inputs, () => markPaid(store, season, [debt], clock.date()), message);
    return {
      cells: [`${debt.from} owes ${debt.to}`, formatDebtAmount(debt), 'unpaid'],
      styles: [undefined, theme.strong, theme.loss],
      actionLabel: 'mark paid',
      note: 'A debt, or what is left of it, carries over until it is paid.',
      run: () =>
        context.open(
          new Dialog(
            context,
            'Paid?',
            [formatDebt(debt)],
            [CANCEL, { label: 'Mark it paid', run: pay }, { label: 'Pay part of it…', run: payPart }],
          ),
        ),
      bindings: bindKeys([PAY_PART_KEY, PAY_ALL_KEY], { payPart, payAll: askToConfirm }),
    };
  });
  const paid = season.payments.map((payment, index): PageRow => {
    const text = `${payment.from} paid ${payment.to}`;
    const undo = createChangeAction(
      inputs,
      () => markUnpaid(store, season.peopleData.payments[index]),
      'It is owed again.',
    );
    return {
      cells: [text, formatDebtAmount(payment), formatDay(payment.at)],
      styles: [undefined, theme.dim, theme.gain],
      actionLabel: 'mark unpaid',
      note: debts.length > 0 ? 'This has been paid.' : 'Nobody owes anything.',
      run: () =>
        openConfirmation(
          context,
          'Not paid after all?',
          `${text} ${formatDebtAmount(payment)}.`,
          'Mark it unpaid',
          undo,
        ),
    };
  });
  const [headings, rows] = [
    ['Debt', 'Amount', 'Paid'],
    [...unpaid, ...paid.reverse()],
  ];
  return { headings, rightAligned: [1, 2], flexColumn: 0, rows, emptyText: 'Nobody owes anything.' };
}

export function createGroupsPage(inputs: PageInputs): SeasonPage {
  const { context, season, startGroupEvening } = inputs;
  const rows = season.peopleData.groups.map((group): PageRow => {
    const { name, players, chips, rules, realDice, winnersOnly, cash, stake } = group;
    const way = winnersOnly ? 'Winners only' : realDice ? 'Real dice' : 'The app rolls';
    const forgetGroup = createChangeAction(
      inputs,
      () => deleteGroup(context.store, name),
      `${name} is forgotten.`,
    );
    const askToConfirm = (): void =>
      openConfirmation(context, 'Forget it?', `The evenings of ${name} stay.`, 'Forget it', forgetGroup);
    const names = players.map((player) => season.nameResolver.resolve(player)).join(', ');
    return {
      cells: [name, names, String(chips), stake ? formatChipValue(1, stake) : '-'],
      actionLabel: 'play',
      note: `House rule: ${describeHouseRules(rules).title}. ${way}.${cash ? ' Cash on the table.' : ''}`,
      run: () => startGroupEvening(group),
      bindings: bindKeys([FORGET_KEY], { forget: askToConfirm }),
    };
  });
  const emptyText = 'Name a group in Set up a table, or with --group NAME.';
  return {
    headings: ['Group', 'Players', 'Chips', 'Stake'],
    rightAligned: [2, 3],
    flexColumn: 1,
    rows,
    emptyText,
  };
}
