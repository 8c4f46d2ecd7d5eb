import { wrapIndex } from '../../core/numbers';
import type { RecordList } from '../../storage/Records';
import { type Binding, bindKeys, defineKey, withoutTakenKeys } from '../../ui/bindings';
import type { Canvas } from '../../ui/Canvas';
import { type Rect, splitCols, splitRows } from '../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../ui/View';
import { drawTabBar } from '../../ui/widgets/bars';
import { CopyView } from '../../ui/widgets/CopyView';
import type { GameEntry, RecordsPage, RecordsTab } from '../GameEntry';
import { GamesPage } from './GamesPage';

const KEYS = [
  defineKey('previous', 'left shift-tab', 'The page before', 'page'),
  defineKey('next', 'right tab', 'The next page', 'page'),
  defineKey('problems', '!', 'List the files that do not count', 'problems'),
];

/** A page for each game, and after it those that the game adds. */
export class RecordsView implements View {
  private readonly tabs: readonly RecordsTab[];
  private index: number;
  private opened: RecordsPage | undefined;
  private isStale: boolean = false;

  constructor(
    private readonly context: AppContext,
    games: readonly GameEntry[],
    private shelf: RecordList,
  ) {
    const onWatch = (): void => void (this.isStale = true);
    this.tabs = games.flatMap((game): RecordsTab[] => [
      { title: game.title, open: (_, summaries) => new GamesPage(context, game, summaries, onWatch) },
      ...(game.recordsTabs ?? []),
    ]);
    const latest = games.find(({ id }) => id === shelf.summaries.at(0)?.game) ?? games[0];
    this.index = this.tabs.findIndex(({ title }) => title === latest.title);
    const { problems } = this.shelf;
    if (problems.length > 0)
      context.notify(
        problems.length > 1 ? `${problems[0]} Press ! to see all ${problems.length}.` : problems[0],
        'warning',
      );
  }

  /** A replay that was taken over may have added a record. */
  onShow(): void {
    this.opened?.onShow?.();
    const shelf = this.isStale
      ? catchInputError(this.context, () => this.context.store.records.list())
      : undefined;
    this.isStale = false;
    if (!shelf || shelf.summaries.length === this.shelf.summaries.length) return;
    this.shelf = shelf;
    this.turnTo(this.index);
  }

  onClose(): void {
    this.opened?.close?.();
  }

  getHelp(): { title: string; text: readonly string[] } {
    return { title: 'Records', text: this.page.help };
  }

  getBindings(): Binding[] {
    const { problems } = this.shelf;
    const own = bindKeys(KEYS, {
      previous: () => this.turnTo(this.index - 1),
      next: () => this.turnTo(this.index + 1),
      problems:
        problems.length > 0 &&
        (() => this.context.open(new CopyView('These files were left as they are', problems))),
    });
    return [...withoutTakenKeys(own, this.page.bindings()), ...own];
  }

  draw(canvas: Canvas): void {
    const [tabs, page] = splitRows(canvas.contentArea, 1);
    this.drawTabs(canvas, tabs);
    this.page.draw(canvas, page);
  }

  private get page(): RecordsPage {
    return (this.opened ??= this.tabs[this.index].open(this.context, this.shelf.summaries));
  }

  private turnTo(index: number): void {
    this.onClose();
    this.opened = undefined;
    this.index = wrapIndex(index, this.tabs.length);
  }

  private drawTabs(canvas: Canvas, row: Rect): void {
    const [lead, rest] = splitCols(row, 11);
    canvas.write(lead, [[' Records', canvas.theme.strong]]);
    drawTabBar(
      canvas,
      rest,
      this.tabs.map(({ title }) => title),
      this.index,
      (index) => this.turnTo(index),
    );
  }
}
