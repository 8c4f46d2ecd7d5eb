import { wrapIndex } from '../../core/numbers';
import type { RecordList } from '../../storage/Records';
import { type Binding, bindKeys, defineKey, withoutTakenKeys } from '../../ui/bindings';
import type { Canvas } from '../../ui/Canvas';
import { type Rect, splitCols, splitRows } from '../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../ui/View';
import { drawTabBar } from '../../ui/widgets/bars';
import { CopyView } from '../../ui/widgets/CopyView';
import type { GameModule, RecordsPage, RecordsTab } from '../GameModule';
import { GamesPage } from './GamesPage';

const RECORDS_KEYS = [
  defineKey('previous', 'left shift-tab', 'The page before', 'page'),
  defineKey('next', 'right tab', 'The next page', 'page'),
  defineKey('problems', '!', 'List the files that do not count', 'problems'),
];

/** The records screen. Each game has a tab, followed by any extra tabs that the game adds. */
export class RecordsView implements View {
  private readonly tabs: readonly RecordsTab[];
  private tabIndex: number;
  private currentPage: RecordsPage | undefined;
  private isStale: boolean = false;

  constructor(
    private readonly context: AppContext,
    games: readonly GameModule[],
    private records: RecordList,
  ) {
    const onWatch = (): void => void (this.isStale = true);
    this.tabs = games.flatMap((game): RecordsTab[] => [
      { title: game.title, createPage: (_, summaries) => new GamesPage(context, game, summaries, onWatch) },
      ...(game.recordsTabs ?? []),
    ]);
    const latest = games.find(({ id }) => id === records.summaries.at(0)?.game) ?? games[0];
    this.tabIndex = this.tabs.findIndex(({ title }) => title === latest.title);
    const { problems } = this.records;
    if (problems.length > 0)
      context.notify(
        problems.length > 1 ? `${problems[0]} Press ! to see all ${problems.length}.` : problems[0],
        'warning',
      );
  }

  /** Reloads the records after a replay, because taking over from a replay may have added a record. */
  onShow(): void {
    this.currentPage?.onShow?.();
    const records = this.isStale
      ? catchInputError(this.context, () => this.context.store.records.list())
      : undefined;
    this.isStale = false;
    if (!records || records.summaries.length === this.records.summaries.length) return;
    this.records = records;
    this.selectTab(this.tabIndex);
  }

  onClose(): void {
    this.currentPage?.close?.();
  }

  onPaste(text: string): void {
    this.page.onPaste?.(text);
  }

  getHelp(): { title: string; text: readonly string[] } {
    return { title: 'Records', text: this.page.helpText };
  }

  getBindings(): Binding[] {
    const { problems } = this.records;
    const viewBindings = bindKeys(RECORDS_KEYS, {
      previous: () => this.selectTab(this.tabIndex - 1),
      next: () => this.selectTab(this.tabIndex + 1),
      problems:
        problems.length > 0 &&
        (() => this.context.open(new CopyView('These files were left as they are', problems))),
    });
    return [...withoutTakenKeys(viewBindings, this.page.getBindings()), ...viewBindings];
  }

  draw(canvas: Canvas): void {
    const [tabs, page] = splitRows(canvas.contentArea, 1);
    this.drawTabs(canvas, tabs);
    this.page.draw(canvas, page);
  }

  private get page(): RecordsPage {
    return (this.currentPage ??= this.tabs[this.tabIndex].createPage(this.context, this.records.summaries));
  }

  private selectTab(tabIndex: number): void {
    this.onClose();
    this.currentPage = undefined;
    this.tabIndex = wrapIndex(tabIndex, this.tabs.length);
  }

  private drawTabs(canvas: Canvas, row: Rect): void {
    const [titleArea, rest] = splitCols(row, 11);
    canvas.write(titleArea, [[' Records', canvas.theme.strong]]);
    drawTabBar(
      canvas,
      rest,
      this.tabs.map(({ title }) => title),
      this.tabIndex,
      (tabIndex) => this.selectTab(tabIndex),
    );
  }
}
