import { clamp } from '../../../../core/numbers';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import { type Canvas, type Line, type Span, wrapParagraph } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { AppContext } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import { getPiecesFrom, type RecordedPlacement } from '../../replays/placements';
import { getBoardSize } from '../../ui/BoardPane';
import { COST_UNITS } from '../costs';
import type { Mistake } from '../findMistakes';
import type { LastChance } from '../lastChance';
import type { Review } from '../Review';
import { isVerified, type ReviewTarget } from '../ReviewTarget';
import {
  formatCost,
  formatCostSentence,
  formatJudgedCount,
  formatLastChance,
  formatMove,
  formatPieceLabel,
  formatRoundProblem,
  formatVariationStep,
  NO_MISTAKES_TEXT,
} from '../reviewText';
import { toVariationStep } from '../Variation';
import { REVIEW_KEYS } from './keys';
import { getHighestStepRow, PlacementDiagram } from './PlacementDiagram';

const PANEL_WIDTH = 36;
const REASON_ROWS = 8;
const VARIATION_ROWS = 8;
const NOTES_WIDTH = 76;
const LAST_CHANCE_REASON =
  'From here the coach survives the garbage that came. From any later piece it tops out.';

/** Lists the costliest placements, and shows what the player did beside what the coach would do. */
export class MistakesPage {
  /** The rows of the list: the mistakes, and the last chances in the same form. */
  private readonly entries: readonly Mistake[];
  private readonly choices: ChoiceList;
  private readonly playedBoard: PlacementDiagram;
  private readonly betterBoard: PlacementDiagram;
  private selectedStep: { readonly mistake: Mistake; readonly stepIndex: number } | undefined;

  constructor(
    context: AppContext,
    private readonly target: ReviewTarget,
    private readonly review: Review,
    private readonly caption: string,
    retry: (mistake: Mistake) => void,
  ) {
    const { accent, dim, loss } = context.theme;
    this.playedBoard = new PlacementDiagram(context.screen);
    this.betterBoard = new PlacementDiagram(context.screen);
    const { pieces, goal } = target;
    // A label with its round leaves less room for the cost.
    const [labelWidth, fatalLabel] = pieces.at(0)?.round ? [19, 'topped out'] : [14, 'lost the game'];
    const chances = review.lastChances.flatMap((chance) => toListEntry(target, chance));
    // The last chances of several rounds would push the costliest mistakes out of view.
    this.entries = chances.length > 1 ? [...review.mistakes, ...chances] : [...chances, ...review.mistakes];
    const getDetail = (mistake: Mistake): Span => {
      if (chances.includes(mistake)) return ['last chance', accent];
      return mistake.isFatal ? [fatalLabel, loss] : [formatCost(mistake.cost, goal), dim];
    };
    this.choices = ChoiceList.of(
      this.entries.map((mistake) => ({
        label: `${formatPieceLabel(pieces, mistake.index)} `.padEnd(labelWidth),
        detail: [getDetail(mistake)],
        run: () => retry(mistake),
      })),
    );
  }

  /** The placement whose board is on the left of the screen. */
  get shownPiece(): RecordedPlacement | undefined {
    const mistake = this.entries.at(this.choices.index);
    const played = mistake ? this.getPlayedPieces(mistake) : [];
    return mistake && played[Math.min(this.getStepIndex(mistake), played.length - 1)];
  }

  getBindings(): Binding[] {
    const mistake = this.entries.at(this.choices.index);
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
    const mistake = this.entries.at(this.choices.index);
    if (!mistake) return this.drawNoMistakes(canvas);
    const step = this.getStepIndex(mistake);
    const playedSteps = this.getPlayedPieces(mistake).map(toVariationStep);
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
    const warning = this.getWarning(mistake);
    if (warning) canvas.drawLabel(getRow(reasonArea, -1), [[warning, theme.loss]], 'right');
    const judged = formatJudgedCount(this.target, this.review);
    canvas.drawLabel(getRow(variationArea, -1), [[judged, theme.dim]], 'right');
  }

  /** Returns a few words on an unverified game, or on a lost round that the coach could not save. */
  private getWarning({ index }: Mistake): string | undefined {
    const { target, review } = this;
    if (!isVerified(target, index)) return 'unverified: no puzzles';
    const round = target.pieces[index].round ?? 1;
    const hopeless = review.lastChances.find((chance) => chance.round === round && !chance.rescue);
    if (hopeless) return `no escape in the last ${hopeless.tried} pieces`;
    return target.problems.length > 0 ? `unverified rounds: ${target.problems.length}` : undefined;
  }

  private drawNoMistakes(canvas: Canvas): void {
    const { target, review } = this;
    const { accent, dim } = canvas.theme;
    const hasRounds = this.caption !== '';
    const notes = [
      ...target.problems.map((problem) => formatRoundProblem(problem, hasRounds)),
      ...review.lastChances.map((chance) => formatLastChance(chance, hasRounds)),
    ];
    const lines: Line[] = [
      [[this.caption, accent]],
      '',
      target.pieces.length > 0 ? NO_MISTAKES_TEXT : 'There is nothing to review here.',
      ...notes.flatMap((note) => wrapParagraph(note, NOTES_WIDTH)),
      '',
      [[target.pieces.length > 0 ? formatJudgedCount(target, review) : '', dim]],
    ];
    canvas.writeLines(centreRect(canvas.area, canvas.area.width, lines.length), lines, 'centre');
  }

  private getStepIndex(mistake: Mistake): number {
    return this.selectedStep?.mistake === mistake ? this.selectedStep.stepIndex : 0;
  }

  /** Returns the moves that were really played, for as many pieces as the better variation has. */
  private getPlayedPieces({ index, better }: Mistake): RecordedPlacement[] {
    const pieces = getPiecesFrom(this.target.pieces, index, better.length);
    return pieces.slice(0, pieces.findIndex(({ outcome }) => outcome) + 1 || undefined);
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

/** Returns a last chance as a mistake that lost the round, so that it can be shown and retried like one. */
function toListEntry({ pieces, goal }: ReviewTarget, { round, rescue }: LastChance): Mistake[] {
  if (!rescue) return [];
  const index = pieces.findIndex((piece) => (piece.round ?? 1) === round) + rescue.piece - 1;
  return [
    {
      index,
      cost: COST_UNITS[goal].max,
      isFatal: true,
      kind: 'Stack too high',
      reason: LAST_CHANCE_REASON,
      better: rescue.steps,
    },
  ];
}
