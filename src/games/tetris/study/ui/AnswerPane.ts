import { wrapIndex } from '../../../../core/numbers';
import { formatBar, formatCount, formatInteger, formatPercent } from '../../../../text/format';
import type { Binding } from '../../../../ui/bindings';
import { type Canvas, type Line, type Span, wrapParagraph } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import { drawTabBar } from '../../../../ui/widgets/bars';
import { toGreyBoard } from '../../engine/Grid';
import type { ClearProblem } from '../../solver/ClearProblem';
import { formatQueueShare } from '../../solver/shares';
import type { Solution } from '../../solver/solutions/findSolutions';
import { drawTilesApart } from '../../solver/solutions/tiles';
import { colourSolution, SOLUTION_WIDTH } from '../../solver/ui/solutionPicture';
import type { StudyProgress } from '../answerStudy';
import type { StudySearch } from '../StudySearch';
import { Gallery, type GalleryItems } from './Gallery';

const TABS = ['Minimal', 'Failing', 'All'] as const;
const MAX_TEXT_WIDTH = 50;
const PROGRESS_BAR_WIDTH = 20;

/** Shows what a search has found, in three lists: the minimal set, the failing queues and all the solutions. */
export class AnswerPane {
  private tab: (typeof TABS)[number] = TABS[0];
  private galleries: Gallery[] = TABS.map(() => new Gallery());

  constructor(
    private readonly search: StudySearch,
    private readonly onOpen: () => void,
  ) {}

  /** The solutions in the current list. */
  get solutions(): readonly Solution[] {
    const { minimal, list } = this.search.answer;
    return { Minimal: minimal, Failing: undefined, All: list }[this.tab]?.solutions ?? [];
  }

  get selectedIndex(): number {
    return this.gallery.index;
  }

  /** Selects the first item of every list. */
  reset(): void {
    this.galleries = TABS.map(() => new Gallery());
  }

  switchTab(step: 1 | -1): void {
    this.tab = TABS[wrapIndex(TABS.indexOf(this.tab) + step, TABS.length)];
  }

  getBindings(): Binding[] {
    return this.gallery.getBindings(this.counts[TABS.indexOf(this.tab)] ?? 0);
  }

  draw(canvas: Canvas, frame: Rect): void {
    const { question, answer, progress } = this.search;
    const inside = insetRect(canvas.drawBox(frame), 1);
    if (!question) return drawMessage(canvas, inside, answer.refusal ?? '');
    const { counts } = this;
    const titles = TABS.map((tab, index) =>
      `${tab} ${counts[index] === undefined ? '' : formatInteger(counts[index])}`.trim(),
    );
    drawTabBar(
      canvas,
      getRow(inside, 0),
      titles,
      TABS.indexOf(this.tab),
      (index) => void (this.tab = TABS[index]),
    );
    const body = splitRows(inside, 2)[1];
    const items = this.getItems(question.problem, canvas.theme);
    if (items.count > 0) this.gallery.draw(canvas, body, items);
    else drawMessage(canvas, body, this.explainEmptyList());
    const status = progress ? formatProgress(progress, canvas.theme) : this.getStatus(canvas.theme);
    if (status.length > 0) canvas.drawLabel(getRow(frame, -1), status);
  }

  private get gallery(): Gallery {
    return this.galleries[TABS.indexOf(this.tab)];
  }

  /** The length of each list, or undefined for a list that has not been found. */
  private get counts(): (number | undefined)[] {
    const { minimal, failing, list } = this.search.answer;
    return [minimal?.solutions.length, failing?.length, list?.solutions.length];
  }

  private getItems({ board, lines, rules }: ClearProblem, theme: Theme): GalleryItems {
    const { failing = [], count } = this.search.answer;
    const formatCaption = (text: string, isSelected: boolean): Span =>
      isSelected ? [`▸ ${text}`, theme.heading] : `  ${text}`;
    if (this.tab === 'Failing')
      return {
        count: failing.length,
        size: { width: (failing.at(0)?.length ?? 0) + 3, height: 1 },
        getLines: (index, isSelected) => [[formatCaption(failing[index], isSelected)]],
      };
    const { solutions } = this;
    const getLines = (index: number, isSelected: boolean): Line[] => {
      const { tiles, queueCount } = solutions[index];
      const share = formatQueueShare(queueCount, count?.total ?? 1);
      const rows = colourSolution(drawTilesApart(toGreyBoard(board), tiles), rules, theme);
      return [
        [formatCaption(`${index + 1}. ${share}`, isSelected), [` (${formatInteger(queueCount)})`, theme.dim]],
        ...rows.map((row) => ['  ', ...row]),
      ];
    };
    return {
      count: solutions.length,
      size: { width: SOLUTION_WIDTH + 5, height: lines + 2 },
      getLines,
      onOpen: this.onOpen,
    };
  }

  private explainEmptyList(): string {
    const { answer, progress } = this.search;
    if (this.counts[TABS.indexOf(this.tab)] === 0)
      return this.tab === 'Failing' ? 'No queue fails.' : 'No queue can clear this board.';
    return answer.refusal ?? (progress ? 'Searching…' : 'The search was cancelled.');
  }

  private getStatus(theme: Theme): Span[] {
    const { minimal, count } = this.search.answer;
    if (this.tab === 'Minimal' && minimal?.isProved === false)
      return [['The best set found: it is not proved minimal', theme.strong]];
    return count?.unknown
      ? [[`The search gave up on ${formatCount(count.unknown, 'queue')}`, theme.strong]]
      : [];
  }
}

function formatProgress({ step, done }: StudyProgress, theme: Theme): Span[] {
  const [filled, empty] = formatBar(done, PROGRESS_BAR_WIDTH);
  return [`${step} `, [filled, theme.accent], [empty, theme.border], ` ${formatPercent(done, 0)}`];
}

/** Writes paragraphs, which `text` separates by line breaks, in the middle of an area. */
export function drawMessage(canvas: Canvas, area: Rect, text: string): void {
  const width = Math.min(area.width, MAX_TEXT_WIDTH);
  const lines = text.split('\n').flatMap((paragraph) => wrapParagraph(paragraph, width));
  canvas.writeLines(centreRect(area, width, lines.length), lines, 'centre');
}
