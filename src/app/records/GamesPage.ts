import { clamp } from '../../core/numbers';
import { withFileName } from '../../storage/gameFile';
import type { RecordSummary } from '../../storage/RecordIndex';
import { formatCount, formatDateTime } from '../../text/format';
import { fitToWidth, getMaxTextWidth } from '../../text/text';
import { type Binding, bindKeys, defineKey } from '../../ui/bindings';
import type { Canvas, Span } from '../../ui/Canvas';
import { getRow, type Rect, splitRows } from '../../ui/Rect';
import { type AppContext, catchInputError } from '../../ui/View';
import { ChoiceList } from '../../ui/widgets/ChoiceList';
import { CopyView } from '../../ui/widgets/CopyView';
import type { GameModule, GamePane, RecordsPage } from '../GameModule';
import { BestsPane } from './BestsPane';
import { ReplayView } from './ReplayView';

const PAGE_KEYS = [defineKey('file', 'f', "Show the replay's file, to send to a friend", 'file')];

const MAX_OUTCOME_WIDTH = 24;
/** The width of a row without its title and outcome: the pointer, the date, the mark of the latest game, and the gaps. */
const OTHER_COLUMNS_WIDTH = 32;
const MAX_TITLE_WIDTH = 40;

/** A page of the records screen that shows one game's bests above the list of its records. */
export class GamesPage implements RecordsPage {
  readonly helpText: readonly string[] = [
    'Every finished game is here, newest first. Enter plays its replay.',
    'A game with undo, hints, the drill, a chosen seed, a set queue or a set board never counts as a best, nor does one taken over from a replay.',
  ];
  private readonly summaries: readonly RecordSummary[];
  private readonly list: ChoiceList;
  private readonly pane: GamePane;
  private readonly outcomeWidth: number;
  private titleWidth: number = 0;

  /** `allSummaries` holds the records of all games, newest first. */
  constructor(
    private readonly context: AppContext,
    private readonly game: GameModule,
    allSummaries: readonly RecordSummary[],
    private readonly onWatch: () => void,
  ) {
    const gameSummaries = allSummaries.filter((summary) => summary.game === game.id);
    const summaries =
      game.applyRenames?.(context.store, gameSummaries, (text) => context.notify(text, 'warning')) ??
      gameSummaries;
    this.summaries = summaries;
    this.outcomeWidth = Math.min(getMaxTextWidth(summaries.map(({ outcome }) => outcome)), MAX_OUTCOME_WIDTH);
    this.list = new ChoiceList(summaries.length, (index) => {
      const { finishedAt, title, outcome } = summaries[index];
      const latest: Span = [gameSummaries[index] === allSummaries[0] ? '◂ latest' : '', context.theme.accent];
      return {
        label: formatDateTime(new Date(finishedAt)),
        detail: [
          `  ${fitToWidth(title, this.titleWidth)} ${fitToWidth(outcome, this.outcomeWidth)} `,
          latest,
        ],
        run: () => this.openReplay(summaries[index]),
      };
    });
    this.pane =
      game.loadScreens().createRecordsPane?.(context, summaries) ??
      new BestsPane(summaries, () => this.selected);
  }

  close(): void {
    this.pane.close();
  }

  getBindings(): Binding[] {
    const { context, selected } = this;
    const showFile = (name: string): void =>
      context.open(
        new CopyView('A friend can watch this file with: lcr-tui replay FILE', [
          context.store.records.getPath(name),
        ]),
      );
    return [
      ...this.list.getBindings('replay'),
      ...bindKeys(PAGE_KEYS, { file: !!selected && (() => showFile(selected.name)) }),
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    const { summaries, list, pane } = this;
    const [top, bottom] = splitRows(area, Math.ceil(area.height / 2));
    pane.draw(canvas, top);
    const inside = canvas.drawBox(bottom, 'Recent games');
    canvas.drawLabel(getRow(bottom, 0), [[formatCount(summaries.length, 'game'), canvas.theme.dim]], 'right');
    this.titleWidth = clamp(inside.width - OTHER_COLUMNS_WIDTH - this.outcomeWidth, 16, MAX_TITLE_WIDTH);
    if (summaries.length > 0) list.draw(canvas, inside);
    else canvas.drawPlaceholder(inside, 'Finish a game, and it will be here with its replay.');
  }

  private get selected(): RecordSummary | undefined {
    return this.summaries.at(this.list.index);
  }

  private openReplay(summary: RecordSummary): void {
    const { context, game } = this;
    const { records } = context.store;
    this.onWatch();
    catchInputError(context, () => {
      const replay = records.readReplay(summary);
      context.open(
        withFileName(
          records.getPath(summary.name),
          () => new ReplayView(context, game.loadScreens(), replay),
        ),
      );
    });
  }
}
