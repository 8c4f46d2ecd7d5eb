import { clamp } from '../../core/numbers';
import { withFileName } from '../../storage/gameFile';
import type { RecordSummary } from '../../storage/RecordIndex';
import { formatCount, formatDateTime } from '../../text/format';
import { fitToWidth } from '../../text/text';
import { type Binding, bindKeys, defineKey } from '../../ui/bindings';
import type { Canvas, Span } from '../../ui/Canvas';
import { getRow, type Rect, splitRows } from '../../ui/Rect';
import { type AppContext, catchInputError } from '../../ui/View';
import { ChoiceList } from '../../ui/widgets/ChoiceList';
import { CopyView } from '../../ui/widgets/CopyView';
import type { GameEntry, Panel, RecordsPage } from '../GameEntry';
import { BestsPane } from './BestsPane';
import { ReplayView } from './ReplayView';

const KEYS = [defineKey('file', 'f', "Show the replay's file, to send to a friend", 'file')];

const OUTCOME_WIDTH = 24;
/** The pointer, the date, the outcome, the mark of the latest game, and the gaps between them. */
const BESIDE_TITLE = 32 + OUTCOME_WIDTH;
const WIDEST_TITLE = 40;

/** One game's bests, over the list of its records. */
export class GamesPage implements RecordsPage {
  readonly help: readonly string[] = [
    'Every finished game is here, newest first. Enter plays its replay.',
    'A game with undo, hints, the drill, a chosen seed, a set queue or a set board never counts as a best, nor does one taken over from a replay.',
  ];
  private readonly summaries: readonly RecordSummary[];
  private readonly list: ChoiceList;
  private readonly pane: Panel;
  private titleWidth: number = 0;

  /** `all` has the records of every game. */
  constructor(
    private readonly context: AppContext,
    private readonly game: GameEntry,
    all: readonly RecordSummary[],
    private readonly onWatch: () => void,
  ) {
    const own = all.filter((summary) => summary.game === game.id);
    const summaries = game.retell?.(context.store, own, (text) => context.notify(text, 'warning')) ?? own;
    this.summaries = summaries;
    this.list = new ChoiceList(summaries.length, (index) => {
      const { finishedAt, title, outcome } = summaries[index];
      const latest: Span = [own[index] === all[0] ? '◂ latest' : '', context.theme.accent];
      return {
        label: formatDateTime(new Date(finishedAt)),
        detail: [`  ${fitToWidth(title, this.titleWidth)} ${fitToWidth(outcome, OUTCOME_WIDTH)} `, latest],
        run: () => this.watch(summaries[index]),
      };
    });
    this.pane = game.screens().standings?.(context, summaries) ?? new BestsPane(summaries, () => this.chosen);
  }

  close(): void {
    this.pane.close();
  }

  bindings(): Binding[] {
    const { context, chosen } = this;
    const showFile = (name: string): void =>
      context.open(
        new CopyView('A friend can watch this file with: lcr-tui replay FILE', [
          context.store.records.getPath(name),
        ]),
      );
    return [
      ...this.list.getBindings('replay'),
      ...bindKeys(KEYS, { file: !!chosen && (() => showFile(chosen.name)) }),
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    const { summaries, list, pane } = this;
    const [top, bottom] = splitRows(area, Math.ceil(area.height / 2));
    pane.draw(canvas, top);
    const inside = canvas.drawBox(bottom, 'Recent games');
    canvas.drawLabel(getRow(bottom, 0), [[formatCount(summaries.length, 'game'), canvas.theme.dim]], 'right');
    this.titleWidth = clamp(inside.width - BESIDE_TITLE, 16, WIDEST_TITLE);
    if (summaries.length > 0) list.draw(canvas, inside);
    else canvas.drawPlaceholder(inside, 'Finish a game, and it will be here with its replay.');
  }

  private get chosen(): RecordSummary | undefined {
    return this.summaries.at(this.list.index);
  }

  private watch(summary: RecordSummary): void {
    const { context, game } = this;
    const { records } = context.store;
    this.onWatch();
    catchInputError(context, () => {
      const replay = records.readReplay(summary);
      context.open(
        withFileName(records.getPath(summary.name), () => new ReplayView(context, game.screens(), replay)),
      );
    });
  }
}
