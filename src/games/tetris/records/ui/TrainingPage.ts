import type { RecordsPage } from '../../../../app/GameModule';
import { formatInteger } from '../../../../text/format';
import { fitToWidth } from '../../../../text/text';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas, Line, Span } from '../../../../ui/Canvas';
import { getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import { type AppContext, catchInputError } from '../../../../ui/View';
import { LineChart } from '../../../../ui/widgets/LineChart';
import { tetrisScreens } from '../../screens';
import type { Progress, Score } from '../../training/progress';
import {
  LATELY,
  readReports,
  type Report,
  REPORT_HEADINGS,
  reportRow,
  reportsOf,
  shareOf,
  weakestFirst,
} from '../reports';
import { Table } from './Table';

const MARKS = 10;
const TALLY = 8;

/** Every trainer's progress, over the weak spots and the recent course of the chosen one. */
export class TrainingPage implements RecordsPage {
  readonly helpText: readonly string[] = [
    'Only the first try at an exercise counts. Enter opens the trainer.',
    `Each kind of exercise shows its last ${MARKS} results, oldest first: + for solved and - for missed. The chart follows the share of the last ${LATELY} that were solved.`,
  ];
  private reports: readonly Report[] = [];
  private table: Table;
  private readonly chart: LineChart = new LineChart('Two tries make a chart.');

  constructor(private readonly context: AppContext) {
    this.table = this.read();
    const tried = this.reports.findIndex(({ progress }) => progress.tries > 0);
    this.table.index = Math.max(0, tried);
  }

  onShow(): void {
    const { index } = this.table;
    this.table = this.read();
    this.table.index = index;
  }

  getBindings(): Binding[] {
    return this.table.bindings('train');
  }

  draw(canvas: Canvas, area: Rect): void {
    const { listing, progress } = this.reports[this.table.index];
    const [top, bottom] = splitRows(area, Math.min(this.table.height, area.height >> 1));
    const [left, right] = splitCols(bottom, Math.min(48, bottom.width - 36));
    this.table.draw(canvas, top, 'Trainers');
    drawKinds(canvas, left, listing.title, progress);
    const { recent, tries } = progress;
    const counts = [...recent].map((_, index) => index + 1);
    // Where earlier results are forgotten, the first few would be shares of too little.
    const known = tries > recent.length ? counts.slice(LATELY - 1) : counts;
    this.chart.draw(canvas, insetRect(canvas.drawBox(right, `% of the last ${LATELY} solved, by try`), 1), {
      labels: known.map((count) => String(tries - recent.length + count)),
      series: [{ values: known.map((count) => 100 * shareOf(recent, count)), style: canvas.theme.accent }],
    });
  }

  private read(): Table {
    const { context } = this;
    const reports = (this.reports =
      catchInputError(context, () => readReports(context.store.folder)) ?? reportsOf([]));
    const open = (index: number): void =>
      context.open(tetrisScreens.createModeView(context, reports[index].listing.name));
    return new Table(REPORT_HEADINGS, reports.map(reportRow), open);
  }
}

function drawKinds(canvas: Canvas, frame: Rect, title: string, progress: Progress): void {
  const { theme } = canvas;
  const area = insetRect(canvas.drawBox(frame, `${title}, weakest first`), 1);
  const kinds = weakestFirst(progress);
  if (kinds.length === 0) canvas.drawPlaceholder(area, 'Not tried yet.');
  if (kinds.length > area.height)
    canvas.drawLabel(getRow(frame, -1), [[`${kinds.length - area.height} more`, theme.dim]], 'right');
  canvas.writeLines(
    area,
    kinds.slice(0, area.height).map((score) => kindLine(score, area.width, theme)),
  );
}

function kindLine({ name, recent, solved, tries }: Score, width: number, theme: Theme): Line {
  const room = Math.max(0, width - MARKS - TALLY - 2);
  const marks = [...recent.slice(-MARKS).padStart(MARKS)].map((mark): Span => [
    mark,
    mark === '+' ? theme.gain : theme.loss,
  ]);
  const tally = fitToWidth(`${formatInteger(solved)}/${formatInteger(tries)}`, TALLY, 'right');
  return [`${fitToWidth(name, room)} `, ...marks, [` ${tally}`, theme.dim]];
}
