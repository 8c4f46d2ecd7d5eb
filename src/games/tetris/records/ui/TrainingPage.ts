import type { RecordsPage } from '../../../../app/GameModule';
import { formatInteger } from '../../../../text/format';
import { fitToWidth } from '../../../../text/text';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas, Line, Span } from '../../../../ui/Canvas';
import { getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import { type AppContext, catchInputError } from '../../../../ui/View';
import { LineChart } from '../../../../ui/widgets/LineChart';
import type { TrainerProgress, TrainingScore } from '../../training/progress';
import {
  createTrainerReports,
  formatTrainerReport,
  getKindsByWeakness,
  getRecentSolveRate,
  readTrainerReports,
  RECENT_TRIES,
  TRAINER_REPORT_HEADINGS,
  type TrainerReport,
} from '../trainerReports';
import { FigureTable } from './FigureTable';

const SHOWN_RESULTS = 10;
const TOTALS_WIDTH = 8;

/**
 * The Records page for training: a table of all trainers, with the selected trainer's weak spots and a chart of its
 * solve rate.
 */
export class TrainingPage implements RecordsPage {
  readonly helpText: readonly string[] = [
    'Only the first try at an exercise counts. Enter opens the trainer.',
    `Each kind of exercise shows its last ${SHOWN_RESULTS} results, oldest first: + for solved and - for missed. The chart follows the share of the last ${RECENT_TRIES} that were solved.`,
  ];
  private reports: readonly TrainerReport[] = [];
  private table: FigureTable;
  private readonly chart: LineChart = new LineChart('Two tries make a chart.');

  constructor(
    private readonly context: AppContext,
    private readonly openTrainer: (name: string) => void,
  ) {
    this.table = this.loadTable();
    const firstTried = this.reports.findIndex(({ progress }) => progress.tries > 0);
    this.table.index = Math.max(0, firstTried);
  }

  onShow(): void {
    const { index } = this.table;
    this.table = this.loadTable();
    this.table.index = index;
  }

  getBindings(): Binding[] {
    return this.table.getBindings('train');
  }

  draw(canvas: Canvas, area: Rect): void {
    const { listing, progress } = this.reports[this.table.index];
    const [top, bottom] = splitRows(area, Math.min(this.table.height, area.height >> 1));
    const [left, right] = splitCols(bottom, Math.min(48, bottom.width - 36));
    this.table.draw(canvas, top, 'Trainers');
    drawKinds(canvas, left, listing.title, progress);
    const { recent, tries } = progress;
    const counts = [...recent].map((_, index) => index + 1);
    // If older results have been dropped, skip the first points, whose rates would be based on too few results.
    const chartedCounts = tries > recent.length ? counts.slice(RECENT_TRIES - 1) : counts;
    this.chart.draw(
      canvas,
      insetRect(canvas.drawBox(right, `% of the last ${RECENT_TRIES} solved, by try`), 1),
      {
        labels: chartedCounts.map((count) => String(tries - recent.length + count)),
        series: [
          {
            values: chartedCounts.map((count) => 100 * getRecentSolveRate(recent, count)),
            style: canvas.theme.accent,
          },
        ],
      },
    );
  }

  private loadTable(): FigureTable {
    const { context } = this;
    const reports = (this.reports =
      catchInputError(context, () => readTrainerReports(context.store.folder)) ?? createTrainerReports([]));
    const open = (index: number): void => this.openTrainer(reports[index].listing.name);
    return new FigureTable(TRAINER_REPORT_HEADINGS, reports.map(formatTrainerReport), open);
  }
}

function drawKinds(canvas: Canvas, frame: Rect, title: string, progress: TrainerProgress): void {
  const { theme } = canvas;
  const area = insetRect(canvas.drawBox(frame, `${title}, weakest first`), 1);
  const kinds = getKindsByWeakness(progress);
  if (kinds.length === 0) canvas.drawPlaceholder(area, 'Not tried yet.');
  if (kinds.length > area.height)
    canvas.drawLabel(getRow(frame, -1), [[`${kinds.length - area.height} more`, theme.dim]], 'right');
  canvas.writeLines(
    area,
    kinds.slice(0, area.height).map((score) => formatKindScore(score, area.width, theme)),
  );
}

function formatKindScore({ name, recent, solved, tries }: TrainingScore, width: number, theme: Theme): Line {
  const nameWidth = Math.max(0, width - SHOWN_RESULTS - TOTALS_WIDTH - 2);
  const marks = [...recent.slice(-SHOWN_RESULTS).padStart(SHOWN_RESULTS)].map((mark): Span => [
    mark,
    mark === '+' ? theme.gain : theme.loss,
  ]);
  const totals = fitToWidth(`${formatInteger(solved)}/${formatInteger(tries)}`, TOTALS_WIDTH, 'right');
  return [`${fitToWidth(name, nameWidth)} `, ...marks, [` ${totals}`, theme.dim]];
}
