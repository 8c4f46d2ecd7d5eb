import { clamp } from '../../../../core/numbers';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { AppContext } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import { getPiecesFrom } from '../../replays/placements';
import { getBoardSize } from '../../ui/BoardPane';
import type { Mistake } from '../findMistakes';
import type { ReviewTarget } from '../ReviewTarget';
import {
  formatCost,
  formatCostSentence,
  formatMove,
  formatPieceLabel,
  formatVariationStep,
  NO_MISTAKES_TEXT,
} from '../reviewText';
import { toVariationStep, type VariationStep } from '../Variation';
import { REVIEW_KEYS } from './keys';
import { getHighestStepRow, PlacementDiagram } from './PlacementDiagram';

const PANEL_WIDTH = 36;
const REASON_ROWS = 8;
const VARIATION_ROWS = 8;

/** Lists the costliest placements, and shows what the player did beside what the coach would do. */
export class MistakesPage {
  private readonly choices: ChoiceList;
  private readonly playedBoard: PlacementDiagram;
  private readonly betterBoard: PlacementDiagram;
  private selectedStep: { readonly mistake: Mistake; readonly stepIndex: number } | undefined;

  constructor(
    context: AppContext,
    private readonly target: ReviewTarget,
    private readonly mistakes: readonly Mistake[],
    private readonly caption: string,
    retry: (mistake: Mistake) => void,
  ) {
    const { dim, loss } = context.theme;
    this.playedBoard = new PlacementDiagram(context.screen);
    this.betterBoard = new PlacementDiagram(context.screen);
    const { pieces, goal } = target;
    // A label with its round leaves less room for the cost.
    const [labelWidth, fatalLabel] = pieces.at(0)?.round ? [20, 'topped out'] : [14, 'lost the game'];
    this.choices = ChoiceList.of(
      mistakes.map((mistake) => ({
        label: formatPieceLabel(pieces, mistake.index).padEnd(labelWidth),
        detail: [mistake.isFatal ? [fatalLabel, loss] : [formatCost(mistake.cost, goal), dim]],
        run: () => retry(mistake),
      })),
    );
  }

  getBindings(): Binding[] {
    const mistake = this.mistakes.at(this.choices.index);
    if (!mistake) return [];
    const last = mistake.better.length - 1;
    const stepBy = (offset: number) => (): void =>
      void (this.selectedStep = { mistake, stepIndex: clamp(this.getStepIndex(mistake) + offset, 0, last) });
    const actions = {
      backward: last > 0 && stepBy(-1),
      forward: last > 0 && stepBy(1),
      retry: () => this.choices.runSelected(),
    };
    return [...this.choices.getBindings('retry'), ...bindKeys(REVIEW_KEYS, actions)];
  }

  draw(canvas: Canvas): void {
    const { theme, area } = canvas;
    const mistake = this.mistakes.at(this.choices.index);
    if (!mistake) return this.drawNoMistakes(canvas);
    const step = this.getStepIndex(mistake);
    const playedSteps = this.getPlayedSteps(mistake);
    const [playedStep, betterStep] = [
      playedSteps[Math.min(step, playedSteps.length - 1)],
      mistake.better[step],
    ];
    const hiddenRows = Math.max(1, -getHighestStepRow([...playedSteps, ...mistake.better]));
    const { width, height } = getBoardSize(
      { ...area, width: (area.width - PANEL_WIDTH) >> 1 },
      2,
      hiddenRows,
    );
    const [boards, panel] = splitCols(centreRect(area, 2 * width + PANEL_WIDTH, height), 2 * width);
    const [left, right] = splitCols(boards, width);
    const highestRow = getHighestStepRow([playedStep, betterStep]);
    const playedTitle = `${step >= playedSteps.length ? 'Your last' : step > 0 ? 'Then' : 'Yours'}: ${formatMove(playedStep)}`;
    const betterTitle = `${step > 0 ? 'Then' : 'Better'}: ${formatMove(betterStep)}`;
    this.playedBoard.drawStep(canvas, left, [[playedTitle, theme.strong]], playedStep, highestRow);
    this.betterBoard.drawStep(canvas, right, [[betterTitle, theme.gain]], betterStep, highestRow);

    const [list, rest] = splitRows(
      panel,
      Math.min(this.choices.count + 2, height - REASON_ROWS - VARIATION_ROWS),
    );
    const [reasonArea, variationArea] = splitRows(rest, REASON_ROWS);
    this.choices.draw(canvas, canvas.drawBox(list, 'Review: the costliest'));
    if (this.caption) canvas.drawLabel(getRow(list, -1), [[this.caption, theme.accent]], 'right');
    this.drawReason(canvas, insetRect(canvas.drawBox(reasonArea, 'Why'), 1), mistake);
    this.drawVariation(canvas, canvas.drawBox(variationArea, 'The better line'), mistake);
  }

  private drawNoMistakes(canvas: Canvas): void {
    const row = centreRect(canvas.area, canvas.area.width, 1);
    canvas.write({ ...row, y: row.y - 2 }, [[this.caption, canvas.theme.accent]], 'centre');
    canvas.write(row, NO_MISTAKES_TEXT, 'centre');
  }

  private getStepIndex(mistake: Mistake): number {
    return this.selectedStep?.mistake === mistake ? this.selectedStep.stepIndex : 0;
  }

  /** Returns the moves that were really played, for as many pieces as the better variation has. */
  private getPlayedSteps({ index, better }: Mistake): VariationStep[] {
    const pieces = getPiecesFrom(this.target.pieces, index, better.length);
    return pieces.slice(0, pieces.findIndex(({ outcome }) => outcome) + 1 || undefined).map(toVariationStep);
  }

  private drawReason(canvas: Canvas, area: Rect, mistake: Mistake): void {
    const { theme } = canvas;
    const { pose, held, next } = this.target.pieces[mistake.index].state;
    const label = (text: string): Line[number] => [text, theme.dim];
    canvas.writeLines(area, [
      ...wrapParagraph(mistake.reason, area.width, theme.strong),
      ...wrapParagraph(formatCostSentence(mistake, this.target), area.width),
      '',
      [label('Piece '), pose.kind, label('  Hold '), held ?? '-', label('  Next '), next.join('')],
    ]);
  }

  private drawVariation(canvas: Canvas, area: Rect, mistake: Mistake): void {
    const { theme } = canvas;
    mistake.better.forEach((step, stepIndex) => {
      const row = { ...area, y: area.y + stepIndex, height: 1 };
      const isShown = stepIndex === this.getStepIndex(mistake);
      canvas.write(row, [
        [`${isShown ? ' ▸' : '  '} ${stepIndex + 1} `, isShown ? theme.heading : theme.dim],
        [formatVariationStep(step), isShown ? theme.heading : theme.plain],
      ]);
      canvas.onClick(row, () => (this.selectedStep = { mistake, stepIndex }));
    });
  }
}
