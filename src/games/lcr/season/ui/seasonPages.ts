import type { Style } from '../../../../terminal/style';
import { formatCount, formatList } from '../../../../text/format';
import { bindKeys, defineKey } from '../../../../ui/bindings';
import { catchInputError } from '../../../../ui/View';
import { formatSettlement } from '../../ledger/ledgerText';
import { formatChipValue } from '../../ledger/Stake';
import { exportLedger, LedgerView } from '../../ledger/ui/LedgerView';
import { SUMMARY_KEY, SummaryView } from '../../ledger/ui/SummaryView';
import { CHANGE_WINNER_KEY, openWinnerChangePicker } from '../../ledger/ui/winnerDialogs';
import { describeHouseRules } from '../../model/houseRules';
import { deleteGroup } from '../groups';
import type { PastEvening } from '../PastEvening';
import { reopenEvening } from '../reopenEvening';
import {
  createSeasonRowFormatter,
  formatDay,
  formatPastEveningSummary,
  SEASON_HEADINGS,
} from '../seasonText';
import { createChangeAction, openConfirmation, type PageInputs } from './pageActions';
import type { PageRow, SeasonPage } from './pageLayout';
import { openPersonMenu } from './renameDialogs';

const FORGET_KEY = defineKey('forget', 'delete d', 'Forget this group', 'forget');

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

function openPastLedger({ context, season, reloadRecords }: PageInputs, evening: PastEvening): void {
  const { stake } = evening.setup;
  const ledger = season.nameResolver.mergeAccounts(evening.ledger);
  const title = `Ledger of ${formatDay(evening.startedAt)}, after ${formatCount(ledger.games, 'game')}`;
  const sections = [['At the end of the evening', formatSettlement(ledger, stake)] as const];
  const view = new LedgerView({ title, ledger, stake, sections }, () => exportLedger(context, ledger));
  const onWinnerChanged = (): void => {
    context.back();
    reloadRecords();
  };
  const changeWinner = (): void =>
    catchInputError(context, () =>
      openWinnerChangePicker(context, reopenEvening(context.store, season, evening), onWinnerChanged),
    );
  view.extraBindings = bindKeys([CHANGE_WINNER_KEY, SUMMARY_KEY], {
    winner: ledger.recentGames !== undefined && changeWinner,
    summary: () => context.open(new SummaryView(context, formatPastEveningSummary(season, evening))),
  });
  context.open(view);
}

export function createEveningsPage(inputs: PageInputs): SeasonPage {
  const { season, scope } = inputs;
  const toRow = (evening: PastEvening): PageRow => {
    const { startedAt, setup } = evening;
    const { stake, group } = setup;
    const ledger = season.nameResolver.mergeAccounts(evening.ledger);
    const names = ledger.accounts.map(({ name }) => name).join(', ');
    const mostWins = Math.max(...ledger.accounts.map(({ wins }) => wins));
    const leaders = ledger.accounts.filter(({ wins }) => wins === mostWins).map(({ name }) => name);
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
      run: () => openPastLedger(inputs, evening),
    };
  };
  const [headings, rows] = [['Date', 'Players', 'Games', 'Stake'], scope.evenings.map(toRow).reverse()];
  return { headings, rightAligned: [2, 3], flexColumn: 1, rows, emptyText: 'No evenings yet.' };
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
