import { clamp } from '../../../../core/numbers';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { AppContext } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import { getPiecesFrom } from '../../replays/placements';
import { boardSize } from '../../ui/BoardPane';
import { type Still, stillOf } from '../course';
import type { Mistake } from '../review';
import type { Subject } from '../subject';
import { costSentence, costText, moveText, NOTHING_TO_FAULT, pieceLabel, stepText } from '../words';
import { REVIEW_KEYS } from './keys';
import { highestRowIn, StillBoard } from './StillBoard';

const PANEL = 36;
const WHY_ROWS = 8;
const LINE_ROWS = 8;

/** The placements that cost the most: what the player did from there, beside what the coach would. */
export class MistakesPage {
  private readonly choices: ChoiceList;
  private readonly yours: StillBoard;
  private readonly better: StillBoard;
  private stepped: { readonly mistake: Mistake; readonly to: number } | undefined;

  constructor(
    context: AppContext,
    private readonly subject: Subject,
    private readonly mistakes: readonly Mistake[],
    private readonly caption: string,
    retry: (mistake: Mistake) => void,
  ) {
    const { dim, loss } = context.theme;
    this.yours = new StillBoard(context.screen);
    this.better = new StillBoard(context.screen);
    const { pieces, goal } = subject;
    // A label with its round leaves less room for the cost.
    const [labelWidth, fatal] = pieces.at(0)?.round ? [20, 'topped out'] : [14, 'lost the game'];
    this.choices = ChoiceList.of(
      mistakes.map((mistake) => ({
        label: pieceLabel(pieces, mistake.index).padEnd(labelWidth),
        detail: [mistake.isFatal ? [fatal, loss] : [costText(mistake.cost, goal), dim]],
        run: () => retry(mistake),
      })),
    );
  }

  bindings(): Binding[] {
    const mistake = this.mistakes.at(this.choices.index);
    if (!mistake) return [];
    const last = mistake.better.length - 1;
    const step = (by: number) => (): void =>
      void (this.stepped = { mistake, to: clamp(this.stepIn(mistake) + by, 0, last) });
    const own = {
      backward: last > 0 && step(-1),
      forward: last > 0 && step(1),
      retry: () => this.choices.runSelected(),
    };
    return [...this.choices.getBindings('retry'), ...bindKeys(REVIEW_KEYS, own)];
  }

  draw(canvas: Canvas): void {
    const { theme, area } = canvas;
    const mistake = this.mistakes.at(this.choices.index);
    if (!mistake) return this.drawNoMistakes(canvas);
    const step = this.stepIn(mistake);
    const own = this.ownSteps(mistake);
    const [mine, coachs] = [own[Math.min(step, own.length - 1)], mistake.better[step]];
    const spill = Math.max(1, -highestRowIn([...own, ...mistake.better]));
    const { width, height } = boardSize({ ...area, width: (area.width - PANEL) >> 1 }, 2, spill);
    const [boards, panel] = splitCols(centreRect(area, 2 * width + PANEL, height), 2 * width);
    const [left, right] = splitCols(boards, width);
    const highestRow = highestRowIn([mine, coachs]);
    const yours = `${step >= own.length ? 'Your last' : step > 0 ? 'Then' : 'Yours'}: ${moveText(mine)}`;
    const advice = `${step > 0 ? 'Then' : 'Better'}: ${moveText(coachs)}`;
    this.yours.drawStep(canvas, left, [[yours, theme.strong]], mine, highestRow);
    this.better.drawStep(canvas, right, [[advice, theme.gain]], coachs, highestRow);

    const [list, rest] = splitRows(panel, Math.min(this.choices.count + 2, height - WHY_ROWS - LINE_ROWS));
    const [why, line] = splitRows(rest, WHY_ROWS);
    this.choices.draw(canvas, canvas.drawBox(list, 'Review: the costliest'));
    if (this.caption) canvas.drawLabel(getRow(list, -1), [[this.caption, theme.accent]], 'right');
    this.drawWhy(canvas, insetRect(canvas.drawBox(why, 'Why'), 1), mistake);
    this.drawLine(canvas, canvas.drawBox(line, 'The better line'), mistake);
  }

  private drawNoMistakes(canvas: Canvas): void {
    const row = centreRect(canvas.area, canvas.area.width, 1);
    canvas.write({ ...row, y: row.y - 2 }, [[this.caption, canvas.theme.accent]], 'centre');
    canvas.write(row, NOTHING_TO_FAULT, 'centre');
  }

  private stepIn(mistake: Mistake): number {
    return this.stepped?.mistake === mistake ? this.stepped.to : 0;
  }

  /** What was really played, for as long as the better line lasts. */
  private ownSteps({ index, better }: Mistake): Still[] {
    const pieces = getPiecesFrom(this.subject.pieces, index, better.length);
    return pieces.slice(0, pieces.findIndex(({ outcome }) => outcome) + 1 || undefined).map(stillOf);
  }

  private drawWhy(canvas: Canvas, area: Rect, mistake: Mistake): void {
    const { theme } = canvas;
    const { pose, held, next } = this.subject.pieces[mistake.index].state;
    const label = (text: string): Line[number] => [text, theme.dim];
    canvas.writeLines(area, [
      ...wrapParagraph(mistake.reason, area.width, theme.strong),
      ...wrapParagraph(costSentence(mistake, this.subject), area.width),
      '',
      [label('Piece '), pose.kind, label('  Hold '), held ?? '-', label('  Next '), next.join('')],
    ]);
  }

  private drawLine(canvas: Canvas, area: Rect, mistake: Mistake): void {
    const { theme } = canvas;
    mistake.better.forEach((step, to) => {
      const row = { ...area, y: area.y + to, height: 1 };
      const isShown = to === this.stepIn(mistake);
      canvas.write(row, [
        [`${isShown ? ' ▸' : '  '} ${to + 1} `, isShown ? theme.heading : theme.dim],
        [stepText(step), isShown ? theme.heading : theme.plain],
      ]);
      canvas.onClick(row, () => (this.stepped = { mistake, to }));
    });
  }
}
