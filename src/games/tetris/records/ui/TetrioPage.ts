import type { RecordsPage } from '../../../../app/GameModule';
import { clamp } from '../../../../core/numbers';
import { formatCount, formatDateTime, formatList, formatStopwatch } from '../../../../text/format';
import { fitToWidth, formatColumns } from '../../../../text/text';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import { type Canvas, type Line, type Span, wrapParagraph } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { formatRate } from '../../engine/rates';
import type { ImportSummary } from '../../imports/importFile';
import { getMatchDate, ImportStore } from '../../imports/ImportStore';
import { findOwnName, TetrioProfile } from '../../imports/TetrioProfile';
import { offerHandling } from '../../imports/ui/handlingOffer';
import { ImportForm } from '../../imports/ui/importViews';
import { TETRIO_RECORDS_KEYS } from '../../imports/ui/keys';
import { MatchView } from '../../imports/ui/MatchView';
import { formatTetrioScore, getTetrioModeTitle, TABLE_RATES } from '../../tetrio/matchText';
import {
  formatMistakeCosts,
  formatReviewedCount,
  getImportedMatch,
  getImportedMatches,
  MISTAKE_COST_HEADINGS,
  NO_TETRIO_RECORDS,
  readTetrioRecords,
  type TetrioRecords,
} from '../importedMatches';
import { getMatchTrends, type MatchTrend } from '../matchTrends';
import { GAMES_PER_AVERAGE } from '../trends';
import { MatchTrendPane } from './MatchTrendPane';

const INTRODUCTION = [
  'Download the replays of your TETR.IO games, and the coach shows where each round went wrong. This program never connects to TETR.IO.',
  'Press i to import a file or a folder, or drop one on this window.',
];
const INTRODUCTION_WIDTH = 68;
const MISTAKES_WIDTH = 32;
const MIN_TREND_HEIGHT = 10;
/** The width of the list from which a row has room for the time of day, the mode and the rates. */
const WIDE_LIST_WIDTH = 98;
const NAMES_WIDTH = 12;

/** The Records page of the imported matches: their trend, their list, and the kinds of mistake that cost most. */
export class TetrioPage implements RecordsPage {
  readonly helpText: readonly string[] = [
    'These are the replays that you imported from TETR.IO, by the date played. Enter opens one round by round. They count for no best.',
    `Each figure is the average of your last ${GAMES_PER_AVERAGE} matches in the mode of the selected match, with its change from the ${GAMES_PER_AVERAGE} before. Unverified games are left out.`,
    'A cost is the share of the attack that your mistakes gave away. Each round that you have opened or reviewed counts once.',
  ];
  private readonly imports: ImportStore;
  private readonly trendPane: MatchTrendPane = new MatchTrendPane();
  private records: TetrioRecords = NO_TETRIO_RECORDS;
  private trends: readonly MatchTrend[] = [];
  private list: ChoiceList = ChoiceList.of([]);
  private isWide: boolean = false;

  constructor(private readonly context: AppContext) {
    this.imports = new ImportStore(context.store.folder);
    this.onShow();
    const { problems } = this.records;
    if (problems.length > 0)
      context.notify(
        problems[0] + (problems.length > 1 ? ` ${problems.length - 1} more cannot be read.` : ''),
        'warning',
      );
  }

  /** Reads the records again, because any screen that was opened from here may have changed them. */
  onShow(): void {
    const { context } = this;
    const { index } = this.list;
    this.records =
      catchInputError(context, () => readTetrioRecords(context.store.folder)) ?? NO_TETRIO_RECORDS;
    this.trends = getMatchTrends(getImportedMatches(this.records));
    const { summaries } = this.records;
    this.list = new ChoiceList(summaries.length, (row) => ({
      label: formatDateTime(getMatchDate(summaries[row])).slice(0, this.isWide ? undefined : 10),
      detail: this.formatMatch(summaries[row]),
      run: () =>
        catchInputError(context, () =>
          context.open(new MatchView(context, this.imports.read(summaries[row].id))),
        ),
    }));
    this.list.index = Math.max(0, Math.min(index, summaries.length - 1));
  }

  onPaste(text: string): void {
    const form = new ImportForm(this.context);
    this.context.open(form);
    form.onPaste(text);
  }

  getBindings(): Binding[] {
    const { context, selected } = this;
    const ownName = selected && findOwnName(this.records.ownNames, selected);
    return [
      ...this.list.getBindings(),
      ...bindKeys(TETRIO_RECORDS_KEYS, {
        import: () => context.open(new ImportForm(context)),
        figure: this.trends.length > 0 && (() => this.trendPane.showNextFigure()),
        handling:
          !!ownName &&
          (() =>
            catchInputError(context, () => offerHandling(context, this.imports.read(selected.id), ownName))),
        delete: !!selected && (() => this.confirmDeletion(selected)),
      }),
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    const { summaries, costs } = this.records;
    if (summaries.length + costs.games === 0)
      return drawIntroduction(canvas, canvas.drawBox(area, 'Your TETR.IO games'));
    const [top, bottom] = splitRows(area, clamp((area.height >> 1) - 1, MIN_TREND_HEIGHT, area.height));
    const [left, right] = splitCols(bottom, -MISTAKES_WIDTH);
    this.drawTrend(canvas, top);
    this.drawList(canvas, left);
    this.drawMistakes(canvas, right);
  }

  private get selected(): ImportSummary | undefined {
    return this.records.summaries.at(this.list.index);
  }

  private formatMatch(summary: ImportSummary): Span[] {
    const { dim, gain, loss } = this.context.theme;
    const { ownNames } = this.records;
    const mode = getTetrioModeTitle(summary);
    const start: Span[] = [
      '  ',
      [this.isWide ? `${fitToWidth(mode, 12)}  ` : '', dim],
      [summary.unverified > 0 ? 'unverified ' : '', loss],
    ];
    const played = getImportedMatch(summary, ownNames);
    const [own] = summary.players.filter(({ name }) => name === findOwnName(ownNames, summary));
    if (summary.players.length === 1) {
      const [{ name, totals }] = summary.players;
      const time = totals.time > 0 ? formatStopwatch(totals.time) : '';
      return [...start, [this.isWide ? '' : mode, time, own ? '' : name].filter(Boolean).join(' ')];
    }
    if (!played) return [...start, formatTetrioScore(summary)];
    const others = summary.players.filter((player) => player !== own);
    const bestOther = Math.max(...others.map(({ wins }) => wins));
    const result = played.isWon ? 'won ' : own.wins === bestOther ? 'drew' : 'lost';
    const names = formatList(
      others.map(({ name }) => name),
      'and',
    );
    const score: Span = [`${result} ${own.wins}-${bestOther}`, played.isWon ? gain : loss];
    const rates = TABLE_RATES.map((rate) => `${formatRate(rate, own.totals).padStart(6)} ${rate.label}`);
    const hasRates = this.isWide && summary.unverified === 0;
    return [
      ...start,
      score,
      ' ',
      ...(hasRates ? [fitToWidth(names, NAMES_WIDTH), [rates.join(''), dim] as const] : [names]),
    ];
  }

  private drawTrend(canvas: Canvas, area: Rect): void {
    const { ownNames } = this.records;
    const title = this.selected && getImportedMatch(this.selected, ownNames)?.title;
    const trend = this.trends.find((other) => other.title === title) ?? this.trends.at(0);
    if (trend) return this.trendPane.draw(canvas, area, trend.title, trend);
    canvas.drawPlaceholder(
      canvas.drawBox(area),
      ownNames.length > 0
        ? 'Import a match of yours, and its APM, PPS and VS will be here.'
        : 'For your figures, open a match and press m on your own rounds.',
    );
  }

  private drawList(canvas: Canvas, frame: Rect): void {
    const { summaries, ownNames } = this.records;
    const inside = canvas.drawBox(frame, formatCount(summaries.length, 'replay'));
    if (ownNames.length > 0)
      canvas.drawLabel(getRow(frame, -1), [[`you are ${ownNames[0]}`, canvas.theme.dim]], 'right');
    this.isWide = inside.width >= WIDE_LIST_WIDTH;
    if (summaries.length > 0) this.list.draw(canvas, inside);
    else canvas.drawPlaceholder(inside, 'Press i to import some.');
  }

  private drawMistakes(canvas: Canvas, frame: Rect): void {
    const { dim } = canvas.theme;
    const { costs } = this.records;
    const inside = insetRect(canvas.drawBox(frame, 'What costs you most'), 1);
    canvas.drawLabel(getRow(frame, -1), [[formatReviewedCount(costs), dim]], 'right');
    if (costs.kinds.length === 0)
      return canvas.drawPlaceholder(
        inside,
        costs.games > 0 ? 'No mistakes so far.' : 'Open a match to find out.',
      );
    const [heading, ...rows] = formatColumns([MISTAKE_COST_HEADINGS, ...formatMistakeCosts(costs)], [1, 2]);
    canvas.writeLines(inside, [[[heading, dim]], ...rows]);
  }

  private confirmDeletion(summary: ImportSummary): void {
    const { context } = this;
    const remove = (): void => {
      this.imports.remove(summary.id);
      new TetrioProfile(context.store.folder).forgetReviews(summary.id);
    };
    const choices = [
      { label: 'Keep it', run: () => undefined },
      { label: 'Delete it', run: () => (catchInputError(context, remove), this.onShow()) },
    ];
    const description = `${formatTetrioScore(summary)}, ${formatDateTime(getMatchDate(summary))}`;
    context.open(
      new Dialog(
        context,
        'Delete this replay?',
        [description, 'The file that you downloaded stays.'],
        choices,
      ),
    );
  }
}

function drawIntroduction(canvas: Canvas, area: Rect): void {
  const lines = INTRODUCTION.flatMap((text): Line[] => [...wrapParagraph(text, INTRODUCTION_WIDTH), '']);
  canvas.writeLines(centreRect(area, INTRODUCTION_WIDTH, lines.length), lines, 'centre');
}

/** Creates the page as a screen of its own, for the menu. */
export function createTetrioView(context: AppContext): View {
  const page = new TetrioPage(context);
  return {
    getBindings: () => page.getBindings(),
    getHelp: () => ({ title: 'TETR.IO', text: page.helpText }),
    draw: (canvas) => page.draw(canvas, canvas.contentArea),
    onShow: () => page.onShow(),
    onPaste: (text) => page.onPaste(text),
  };
}
