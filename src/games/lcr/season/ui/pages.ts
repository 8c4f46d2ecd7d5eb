import type { Style } from '../../../../terminal/style';
import { formatCount, formatList } from '../../../../text/format';
import { bindKeys, defineKey } from '../../../../ui/bindings';
import { type AppContext, catchInputError } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { settlement } from '../../ledger/ledgerText';
import { worth } from '../../ledger/Stake';
import { exportLedger } from '../../ledger/ui/exportLedger';
import { LedgerSheet } from '../../ledger/ui/LedgerSheet';
import { describeHouseRules } from '../../model/houseRules';
import { type Group, markPaid, markUnpaid } from '../book';
import type { Debt } from '../debts';
import type { PastEvening } from '../evenings';
import type { WinCount } from '../ExpectedWins';
import { forget } from '../groups';
import type { Scope, Season } from '../Season';
import { amountOf, dayOf, debtText, SEASON_HEADINGS, seasonCells } from '../seasonText';
import type { Page, Row } from './Page';
import { editPerson } from './people';

const MOST_LISTED = 8;
const PAY_ALL = defineKey('payAll', 'a', 'Mark every debt paid', 'all paid');
const FORGET = defineKey('forget', 'delete d', 'Forget this group', 'forget');

export interface Context {
  readonly context: AppContext;
  readonly season: Season;
  readonly scope: Scope;
  readonly counts: readonly WinCount[];
  /** Call after the book has changed. */
  readonly follow: () => void;
  readonly seat: (group: Group) => void;
}

/** A change to the book, which may be refused. */
function changing({ context, follow }: Context, change: () => void, news: string): () => void {
  return () =>
    catchInputError(context, () => {
      change();
      follow();
      context.notify(news);
    });
}

function confirm(context: AppContext, title: string, text: string, label: string, run: () => void): void {
  const keep = { label: 'Cancel', run: () => undefined };
  context.open(new Dialog(context, title, [text], [keep, { label, run }]));
}

/** Lists `debts`, and asks before `run` marks them paid. Cancel comes first, so a hasty Enter clears nothing. */
export function confirmPaid(
  context: AppContext,
  debts: readonly Debt[],
  title: string,
  run: () => void,
): void {
  const unlisted = debts.length - MOST_LISTED;
  const lines = [
    ...debts.slice(0, MOST_LISTED).map(debtText),
    ...(unlisted > 0 ? [`and ${unlisted} more`] : []),
  ];
  confirm(context, title, lines.join('\n'), debts.length > 1 ? 'Mark all paid' : 'Mark it paid', run);
}

export function tablePage({ context, season, scope, counts, follow }: Context): Page {
  const { theme } = context;
  const tone = (text: string): Style =>
    text.startsWith('+') ? theme.gain : /^-./.test(text) ? theme.loss : theme.dim;
  const cellsOf = seasonCells(counts, season.debts());
  const rows = season.table(scope.evenings).flatMap((person) => {
    const { name } = person;
    const aliases = season.people.aliasesOf(name);
    return cellsOf(person).map((cells): Row => ({
      cells,
      styles: [undefined, theme.dim, theme.dim, theme.strong, ...cells.slice(4).map(tone)],
      verb: 'rename or merge',
      note:
        aliases.length > 0
          ? `${name} has also played as ${formatList(aliases, 'and')}.`
          : 'Luck is wins, less the wins that the odds predicted.',
      run: () => editPerson(context, season, name, follow),
    }));
  });
  const empty = 'Finish a game of LCR, and its players appear here.';
  return { headings: SEASON_HEADINGS, rightAligned: [1, 2, 3, 4, 5, 6], elastic: 0, rows, empty };
}

export function eveningsPage({ context, season, scope }: Context): Page {
  const rowOf = ({ startedAt, setup: { stake, group }, ledger: stored }: PastEvening): Row => {
    const ledger = season.people.ledger(stored);
    const names = ledger.accounts.map(({ name }) => name).join(', ');
    const most = Math.max(...ledger.accounts.map(({ wins }) => wins));
    const leaders = ledger.accounts.filter(({ wins }) => wins === most).map(({ name }) => name);
    const open = (): void => {
      const title = `Ledger of ${dayOf(startedAt)}, after ${formatCount(ledger.games, 'game')}`;
      const parts = [['At the end of the evening', settlement(ledger, stake)] as const];
      context.open(new LedgerSheet({ title, ledger, stake, parts }, () => exportLedger(context, ledger)));
    };
    const who = group ? `${group}: ${names}` : names;
    return {
      cells: [dayOf(startedAt), who, String(ledger.games), stake ? worth(1, stake) : '-'],
      verb: 'ledger',
      note:
        most > 0 ? `${formatList(leaders, 'and')} won ${formatCount(most, 'game')}.` : 'Nobody won a game.',
      run: open,
    };
  };
  const [headings, rows] = [['Date', 'Players', 'Games', 'Stake'], scope.evenings.map(rowOf).reverse()];
  return { headings, rightAligned: [2, 3], elastic: 1, rows, empty: 'No evenings yet.' };
}

export function debtsPage(context: Context): Page {
  const { context: shell, season } = context;
  const { store, clock, theme } = shell;
  const debts = season.debts();
  const payAll = changing(context, () => markPaid(store, debts, clock.date()), 'Nobody owes anything.');
  const ask = (): void => confirmPaid(shell, debts, 'All paid?', payAll);
  const unpaid = debts.map((debt): Row => {
    const news = `${debt.from} has paid ${debt.to} ${amountOf(debt)}.`;
    const pay = changing(context, () => markPaid(store, [debt], clock.date()), news);
    return {
      cells: [`${debt.from} owes ${debt.to}`, amountOf(debt), 'unpaid'],
      styles: [undefined, theme.strong, theme.loss],
      verb: 'mark paid',
      note: 'A debt carries over from evening to evening until it is paid.',
      run: () => confirmPaid(shell, [debt], 'Paid?', pay),
      bindings: bindKeys([PAY_ALL], { payAll: ask }),
    };
  });
  const paid = season.payments.map((one, place): Row => {
    const text = `${one.from} paid ${one.to}`;
    const undo = changing(context, () => markUnpaid(store, season.book.payments[place]), 'It is owed again.');
    return {
      cells: [text, amountOf(one), dayOf(one.at)],
      styles: [undefined, theme.dim, theme.gain],
      verb: 'mark unpaid',
      note: debts.length > 0 ? 'This has been paid.' : 'Nobody owes anything.',
      run: () => confirm(shell, 'Not paid after all?', `${text} ${amountOf(one)}.`, 'Mark it unpaid', undo),
    };
  });
  const [headings, rows] = [
    ['Debt', 'Amount', 'Paid'],
    [...unpaid, ...paid.reverse()],
  ];
  return { headings, rightAligned: [1, 2], elastic: 0, rows, empty: 'Nobody owes anything.' };
}

export function groupsPage(context: Context): Page {
  const { context: shell, season, seat } = context;
  const rows = season.book.groups.map((group): Row => {
    const { name, players, chips, rules, realDice, stake } = group;
    const drop = changing(context, () => forget(shell.store, name), `${name} is forgotten.`);
    const ask = (): void => confirm(shell, 'Forget it?', `The evenings of ${name} stay.`, 'Forget it', drop);
    const names = players.map((one) => season.people.nameOf(one)).join(', ');
    return {
      cells: [name, names, String(chips), stake ? worth(1, stake) : '-'],
      verb: 'play',
      note: `House rule: ${describeHouseRules(rules).title}. ${realDice ? 'Real dice' : 'The app rolls'}.`,
      run: () => seat(group),
      bindings: bindKeys([FORGET], { forget: ask }),
    };
  });
  const empty = 'Name a group in Set up a table, or with --group NAME.';
  return { headings: ['Group', 'Players', 'Chips', 'Stake'], rightAligned: [2, 3], elastic: 1, rows, empty };
}
