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
import { eveningFor } from '../groups';
import { type Scope, Season } from '../Season';
import { readBook, readSeason, summariesOf } from '../stored';
import { laidOut, type Page } from './Page';
import { debtsPage, eveningsPage, groupsPage, tablePage } from './pages';

const TABS = [
  { title: 'Table', make: tablePage, isScoped: true },
  { title: 'Evenings', make: eveningsPage, isScoped: true },
  { title: 'Debts', make: debtsPage, isScoped: false },
  { title: 'Groups', make: groupsPage, isScoped: false },
];

const KEYS = [
  defineKey('before', 'left shift-tab', 'The page before', 'page'),
  defineKey('after', 'right tab', 'The next page', 'page'),
  withoutRepeat(defineKey('scope', 's', 'Another season: all time, a year or a group', 'season')),
];

/** The people who have played, their evenings, their debts and their groups. */
export class SeasonView implements View {
  private season: Season;
  private readonly scopes: readonly Scope[];
  private wins: ExpectedWins = new ExpectedWins([]);
  private readonly odds: LiveOdds;
  private tab: number = 0;
  private scope: number = 0;
  private list: ChoiceList = ChoiceList.of([]);
  private laid: ReturnType<typeof laidOut> = { heading: '', choices: [] };
  private made: { margins: string; page: Page } | undefined;

  constructor(
    private readonly context: AppContext,
    private readonly shelf: RecordList,
    private readonly sitDown: (evening: Evening) => void,
  ) {
    this.odds = createLiveOdds(context);
    if (shelf.problems.length > 0) this.warn(shelf.problems[0]);
    this.season = readSeason(context.store, shelf.summaries, this.warn);
    this.scopes = this.season.scopes;
    this.recount();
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
    const own = bindKeys(KEYS, {
      before: () => this.openTab(this.tab - 1),
      after: () => this.openTab(this.tab + 1),
      scope: TABS[this.tab].isScoped && this.scopes.length > 1 && (() => this.nextScope()),
    });
    return [...withoutTakenKeys(own, this.list.getBindings(row?.verb)), ...own, ...(row?.bindings ?? [])];
  }

  draw(canvas: Canvas): void {
    const { theme } = canvas;
    const { page, list } = this;
    const { title, evenings } = this.scopes[TABS[this.tab].isScoped ? this.scope : 0];
    const frame = centreRect(canvas.area, 96, 27);
    const inside = canvas.drawBox(frame, `Season: ${title}`);
    const games = formatCount(sum(evenings.map(({ ledger }) => ledger.games)), 'game');
    canvas.drawLabel(
      getRow(frame, 0),
      [[`${formatCount(evenings.length, 'evening')}, ${games}`, theme.dim]],
      'right',
    );
    const titles = TABS.map((tab) => tab.title);
    drawTabBar(canvas, insetRect(getRow(inside, 1), 1), titles, this.tab, (index) => this.openTab(index));
    const [body, foot] = splitRows(splitRows(inside, 3)[1], -2);
    if (page.rows.length === 0) return canvas.drawPlaceholder(body, page.empty);
    const [top, rows] = splitRows(body, 1);
    this.laid = laidOut(page, body.width - 6, theme.plain);
    canvas.write(splitCols(top, 3)[1], [[this.laid.heading, theme.dim]]);
    list.draw(canvas, rows);
    canvas.write(insetRect(getRow(foot, 1), 3), [[page.rows[list.index].note, theme.dim]]);
  }

  /** Made again only when the tab, the book or the odds have changed. */
  private get page(): Page {
    const { context, season, wins, odds, follow } = this;
    const margins = String(wins.openings.map((opening) => odds.getOdds(opening)?.margin));
    if (this.made?.margins === margins) return this.made.page;
    const page = TABS[this.tab].make({
      context,
      season,
      follow,
      scope: this.scopes[this.scope],
      counts: wins.standings((opening) => odds.getOdds(opening)?.win),
      seat: (group) =>
        catchInputError(context, () => this.sitDown(eveningFor(group, season.people, context.newSeed()))),
    });
    const { index } = this.list;
    // A key may come before the next frame has laid the rows out.
    this.list = new ChoiceList(page.rows.length, (at) => ({
      ...(this.laid.choices.at(at) ?? { label: '' }),
      run: page.rows[at].run,
    }));
    this.list.index = clamp(index, 0, Math.max(0, page.rows.length - 1));
    this.made = { margins, page };
    return page;
  }

  private readonly warn = (text: string): void => this.context.notify(text, 'warning');

  private readonly follow = (): void => {
    this.season = new Season(this.season.evenings, readBook(this.context.store, this.warn));
    this.recount();
  };

  private recount(): void {
    const { evenings } = this.scopes[this.scope];
    this.wins = new ExpectedWins(summariesOf(this.season, evenings, this.shelf.summaries));
    if (this.wins.openings.length > 0) this.odds.setPositions(this.wins.openings);
    this.made = undefined;
  }

  private nextScope(): void {
    this.scope = wrapIndex(this.scope + 1, this.scopes.length);
    this.list.index = 0;
    this.recount();
  }

  private openTab(index: number): void {
    this.tab = wrapIndex(index, TABS.length);
    this.list.index = 0;
    this.made = undefined;
  }
}
