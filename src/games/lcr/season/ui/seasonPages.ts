import type { Style } from '../../../../terminal/style';
import { formatCount, formatList } from '../../../../text/format';
import { fitToWidth, getMaxTextWidth, shortenNames, toDrawable } from '../../../../text/text';
import { type Binding, bindKeys, defineKey } from '../../../../ui/bindings';
import type { Span } from '../../../../ui/Canvas';
import { type AppContext, catchInputError } from '../../../../ui/View';
import type { Choice } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { formatSettlement } from '../../ledger/ledgerText';
import { formatChipValue } from '../../ledger/Stake';
import { exportLedger, LedgerView } from '../../ledger/ui/LedgerView';
import { describeHouseRules } from '../../model/houseRules';
import type { Debt } from '../debts';
import type { WinCount } from '../ExpectedWins';
import { deleteGroup } from '../groups';
import type { PastEvening } from '../PastEvening';
import { markPaid, markUnpaid, type PlayerGroup } from '../peopleFile';
import type { Season, SeasonScope } from '../Season';
import {
  createSeasonRowFormatter,
  formatDay,
  formatDebt,
  formatDebtAmount,
  SEASON_HEADINGS,
} from '../seasonText';
import { openPersonMenu } from './renameDialogs';

const COLUMN_GAP = 2;
const MIN_FLEX_COLUMN_WIDTH = 6;

interface PageRow {
  readonly cells: readonly string[];
  readonly styles?: readonly (Style | undefined)[];
  /** What Enter does, as shown in the footer. */
  readonly actionLabel: string;
  /** The text under the list while this row is selected. */
  readonly note: string;
  readonly run: () => void;
  readonly bindings?: readonly Binding[];
}

/** One tab of the season screen: a table whose rows can be selected. */
export interface SeasonPage {
  readonly headings: readonly string[];
  /** The indexes of the columns that hold numbers. */
  readonly rightAligned: readonly number[];
  /** The index of the column that grows or shrinks to fill the width. */
  readonly flexColumn: number;
  readonly rows: readonly PageRow[];
  /** The text to show when there are no rows. */
  readonly emptyText: string;
}

/** Returns the heading and the rows of a page, in columns that fill `width`. */
export function layOutPage(
  page: SeasonPage,
  width: number,
  plain: Style,
): { heading: string; choices: Choice[] } {
  const { headings, rightAligned, flexColumn, rows } = page;
  const widths = headings.map((heading, column) =>
    getMaxTextWidth([heading, ...rows.map(({ cells }) => toDrawable(cells[column]))]),
  );
  const spareWidth = widths.reduce(
    (remaining, columnWidth) => remaining - columnWidth - COLUMN_GAP,
    width + COLUMN_GAP,
  );
  // The columns stand further apart if there is room.
  const gap = COLUMN_GAP + Number(spareWidth >= widths.length * 2);
  widths[flexColumn] = Math.max(
    MIN_FLEX_COLUMN_WIDTH,
    widths[flexColumn] + spareWidth - (gap - COLUMN_GAP) * (widths.length - 1),
  );
  const formatCell = (text: string, column: number): string =>
    ' '.repeat(column > 0 ? gap : 0) +
    fitToWidth(toDrawable(text), widths[column], rightAligned.includes(column) ? 'right' : 'left');
  const flexTexts = shortenNames(
    rows.map(({ cells }) => toDrawable(cells[flexColumn])),
    widths[flexColumn],
  );
  const fittedRows = rows.map((row, index) => ({
    ...row,
    cells: row.cells.with(flexColumn, flexTexts[index]),
  }));
  const choices = fittedRows.map(({ cells, styles = [], run }) => ({
    label: formatCell(cells[0], 0),
    detail: cells
      .slice(1)
      .map((text, index): Span => [formatCell(text, index + 1), styles[index + 1] ?? plain]),
    run,
  }));
  return { heading: headings.map(formatCell).join(''), choices };
}

const MAX_LISTED_DEBTS = 8;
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
      change();
      reload();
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
  const cancel = { label: 'Cancel', run: () => undefined };
  context.open(new Dialog(context, title, [text], [cancel, { label, run }]));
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

export function createTablePage({ context, season, scope, counts, reload }: PageInputs): SeasonPage {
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
  const toRow = ({ startedAt, setup: { stake, group }, ledger: storedLedger }: PastEvening): PageRow => {
    const ledger = season.nameResolver.mergeAccounts(storedLedger);
    const names = ledger.accounts.map(({ name }) => name).join(', ');
    const mostWins = Math.max(...ledger.accounts.map(({ wins }) => wins));
    const leaders = ledger.accounts.filter(({ wins }) => wins === mostWins).map(({ name }) => name);
    const open = (): void => {
      const title = `Ledger of ${formatDay(startedAt)}, after ${formatCount(ledger.games, 'game')}`;
      const sections = [['At the end of the evening', formatSettlement(ledger, stake)] as const];
      context.open(new LedgerView({ title, ledger, stake, sections }, () => exportLedger(context, ledger)));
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

export function createDebtsPage(inputs: PageInputs): SeasonPage {
  const { context, season } = inputs;
  const { store, clock, theme } = context;
  const debts = season.getDebts();
  const payAll = createChangeAction(
    inputs,
    () => markPaid(store, debts, clock.date()),
    'Nobody owes anything.',
  );
  const askToConfirm = (): void => confirmPaid(context, debts, 'All paid?', payAll);
  const unpaid = debts.map((debt): PageRow => {
    const message = `${debt.from} has paid ${debt.to} ${formatDebtAmount(debt)}.`;
    const pay = createChangeAction(inputs, () => markPaid(store, [debt], clock.date()), message);
    return {
      cells: [`${debt.from} owes ${debt.to}`, formatDebtAmount(debt), 'unpaid'],
      styles: [undefined, theme.strong, theme.loss],
      actionLabel: 'mark paid',
      note: 'A debt carries over from evening to evening until it is paid.',
      run: () => confirmPaid(context, [debt], 'Paid?', pay),
      bindings: bindKeys([PAY_ALL_KEY], { payAll: askToConfirm }),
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
    const { name, players, chips, rules, realDice, stake } = group;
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
      note: `House rule: ${describeHouseRules(rules).title}. ${realDice ? 'Real dice' : 'The app rolls'}.`,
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
