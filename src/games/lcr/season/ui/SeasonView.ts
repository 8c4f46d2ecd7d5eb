import { RecordsLoadingView } from '../../../../app/records/RecordsLoadingView';
import { clamp, sum, wrapIndex } from '../../../../core/numbers';
import type { RecordList } from '../../../../storage/Records';
import { formatCount } from '../../../../text/format';
import { type Binding, bindKeys, defineKey, withoutRepeat, withoutTakenKeys } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, splitCols, splitRows } from '../../../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { drawTabBar } from '../../../../ui/widgets/bars';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import type { Evening } from '../../ledger/Evening';
import type { LiveOdds } from '../../odds/LiveOdds';
import { createLiveOdds } from '../../odds/ui/createLiveOdds';
import { ExpectedWins } from '../ExpectedWins';
import { createGroupEvening, findLastTable } from '../groups';
import { Season, type SeasonScope } from '../Season';
import { getEveningSummaries, readPeopleData, readSeason } from '../seasonRecords';
import { createDebtsPage } from './debtsPage';
import { layOutPage, type SeasonPage } from './pageLayout';
import { createEveningsPage, createGroupsPage, createStandingsPage } from './seasonPages';

const TABS = [
  { title: 'Standings', createPage: createStandingsPage, isScoped: true },
  { title: 'Evenings', createPage: createEveningsPage, isScoped: true },
  { title: 'Debts', createPage: createDebtsPage, isScoped: false },
  { title: 'Groups', createPage: createGroupsPage, isScoped: false },
];

const KEYS = [
  defineKey('before', 'left shift-tab', 'The page before', 'page'),
  defineKey('after', 'right tab', 'The next page', 'page'),
  withoutRepeat(defineKey('scope', 's', 'Another season: all time, a year or a group', 'season')),
];

/** The season screen, with tabs for the people who have played, their evenings, their debts and their groups. */
class SeasonView implements View {
  private season: Season;
  private scopes: readonly SeasonScope[];
  private expectedWins: ExpectedWins = new ExpectedWins([]);
  private readonly odds: LiveOdds;
  private tabIndex: number = 0;
  private scopeIndex: number = 0;
  private list: ChoiceList = ChoiceList.of([]);
  private layout: ReturnType<typeof layOutPage> = { heading: '', choices: [] };
  private cachedPage: { oddsCacheKey: string; page: SeasonPage } | undefined;

  constructor(
    private readonly context: AppContext,
    private records: RecordList,
    private readonly startEvening: (evening: Evening) => void,
  ) {
    this.odds = createLiveOdds(context);
    if (records.problems.length > 0) this.warn(records.problems[0]);
    this.season = readSeason(context.store, records.summaries, this.warn);
    this.scopes = this.season.scopes;
    this.recountWins();
  }

  onClose(): void {
    this.odds.close();
  }

  getHelp(): { title: string; text: string[] } {
    const text = [
      'Luck is wins, less the wins that the odds predicted. Games with fixed dice or corrected chips count for wins and money, but not for luck. Practice does not count.',
      'Money is what a person has won, less what they have lost. Unpaid is what they are still owed from all evenings, or with a minus what they owe.',
    ];
    return { title: 'Season', text };
  }

  getBindings(): Binding[] {
    const row = this.page.rows.at(this.list.index);
    const viewBindings = bindKeys(KEYS, {
      before: () => this.openTab(this.tabIndex - 1),
      after: () => this.openTab(this.tabIndex + 1),
      scope: TABS[this.tabIndex].isScoped && this.scopes.length > 1 && (() => this.selectNextScope()),
    });
    return [
      ...withoutTakenKeys(viewBindings, this.list.getBindings(row?.actionLabel)),
      ...viewBindings,
      ...(row?.bindings ?? []),
    ];
  }

  draw(canvas: Canvas): void {
    const { theme } = canvas;
    const { page, list } = this;
    const { title, evenings } = this.scopes[TABS[this.tabIndex].isScoped ? this.scopeIndex : 0];
    const frame = centreRect(canvas.area, 96, 27);
    const inside = canvas.drawBox(frame, `Season: ${title}`);
    const games = formatCount(sum(evenings.map(({ ledger }) => ledger.games)), 'game');
    canvas.drawLabel(
      getRow(frame, 0),
      [[`${formatCount(evenings.length, 'evening')}, ${games}`, theme.dim]],
      'right',
    );
    const titles = TABS.map((entry) => entry.title);
    drawTabBar(canvas, insetRect(getRow(inside, 1), 1), titles, this.tabIndex, (index) =>
      this.openTab(index),
    );
    const [body, footer] = splitRows(splitRows(inside, 3)[1], -2);
    if (page.rows.length === 0) return canvas.drawPlaceholder(body, page.emptyText);
    const [top, rows] = splitRows(body, 1);
    this.layout = layOutPage(page, body.width - 6, theme.plain);
    canvas.write(splitCols(top, 3)[1], [[this.layout.heading, theme.dim]]);
    list.draw(canvas, rows);
    canvas.write(insetRect(getRow(footer, 1), 3), [[page.rows[list.index].note, theme.dim]]);
  }

  /** The current tab's page. It is rebuilt only when the tab, the scope, the people file or the odds have changed. */
  private get page(): SeasonPage {
    const { context, season, expectedWins, odds, reload } = this;
    const oddsCacheKey = String(
      expectedWins.startPositions.map((position) => odds.getOdds(position)?.margin),
    );
    if (this.cachedPage?.oddsCacheKey === oddsCacheKey) return this.cachedPage.page;
    const page = TABS[this.tabIndex].createPage({
      context,
      season,
      reload,
      reloadRecords: () => this.reloadRecords(),
      scope: this.scopes[this.scopeIndex],
      counts: expectedWins.getWinCounts((position) => odds.getOdds(position)?.win),
      startGroupEvening: (group) =>
        catchInputError(context, () =>
          this.startEvening(createGroupEvening(group, season.nameResolver, context.newSeed())),
        ),
    });
    const { index } = this.list;
    // A key may arrive before the next frame has laid out the rows.
    this.list = new ChoiceList(page.rows.length, (rowIndex) => ({
      ...(this.layout.choices.at(rowIndex) ?? { label: '' }),
      run: page.rows[rowIndex].run,
    }));
    this.list.index = clamp(index, 0, Math.max(0, page.rows.length - 1));
    this.cachedPage = { oddsCacheKey, page };
    return page;
  }

  private readonly warn = (text: string): void => this.context.notify(text, 'warning');

  private readonly reload = (): void => {
    this.season = new Season(this.season.evenings, readPeopleData(this.context.store, this.warn));
    this.recountWins();
  };

  private reloadRecords(): void {
    this.records = this.context.store.records.list();
    this.season = readSeason(this.context.store, this.records.summaries, this.warn);
    this.scopes = this.season.scopes;
    this.recountWins();
  }

  private recountWins(): void {
    const { evenings } = this.scopes[this.scopeIndex];
    this.expectedWins = new ExpectedWins(getEveningSummaries(this.season, evenings, this.records.summaries));
    if (this.expectedWins.startPositions.length > 0) this.odds.setPositions(this.expectedWins.startPositions);
    this.cachedPage = undefined;
  }

  private selectNextScope(): void {
    this.scopeIndex = wrapIndex(this.scopeIndex + 1, this.scopes.length);
    this.list.index = 0;
    this.recountWins();
  }

  private openTab(index: number): void {
    this.tabIndex = wrapIndex(index, TABS.length);
    this.list.index = 0;
    this.cachedPage = undefined;
  }
}

type EveningViewFactory = (evening: Evening) => View;

/** Returns a view that checks the records and then shows the season. */
export function createSeasonScreen(context: AppContext, createEveningView: EveningViewFactory): View {
  return new RecordsLoadingView(
    context,
    (records) => new SeasonView(context, records, (evening) => context.replace(createEveningView(evening))),
  );
}

/**
 * Returns a view that starts a new evening for the table that played last, or shows the fallback view if no table has
 * played.
 */
export function createLastTableScreen(
  context: AppContext,
  createEveningView: EveningViewFactory,
  createFallbackView: () => View,
): View {
  return new RecordsLoadingView(context, ({ summaries }) => {
    const season = readSeason(context.store, summaries, (text) => context.notify(text, 'warning'));
    const group = findLastTable(season.evenings);
    if (!group) context.notify('No table has finished a game yet. Set one up.');
    const evening =
      group &&
      catchInputError(context, () => createGroupEvening(group, season.nameResolver, context.newSeed()));
    return evening ? createEveningView(evening) : createFallbackView();
  });
}
