import { BOLD } from '../../../../../terminal/style';
import { type Canvas, getLineWidth, type Line, toSpans, wrapParagraph } from '../../../../../ui/Canvas';
import { centreRect, getRow, type Rect, splitRows } from '../../../../../ui/Rect';
import type { Theme } from '../../../../../ui/Theme';
import type { ChoiceList } from '../../../../../ui/widgets/ChoiceList';
import type { LCRGame } from '../../../model/LCRGame';
import { type DiceDisplay, inRows } from '../dicePane';
import { holderSpan, seatStyle } from '../narration';
import { drawLargeDice, traySize } from './largeDice';
import { areDistinctInLetters, lettering } from './lettering';

export interface Result {
  readonly verdict: readonly Line[];
  readonly choices: ChoiceList | undefined;
}

const CHOICES_WIDTH = 22;
const DICE_SCALE = 2;
const CELLS_PER_SCRAP = 28;

/** The middle of the table once the game is over: the winner in large letters, how it went, and what to do next. */
export function drawResult(
  canvas: Canvas,
  felt: Rect,
  game: LCRGame,
  display: DiceDisplay,
  { verdict, choices }: Result,
): void {
  const { theme } = canvas;
  const { width } = felt;
  const [headline, ...details] = verdict.map((line) =>
    typeof line === 'string' ? wrapParagraph(line, width) : inRows(line, width),
  );
  const listRows = choices ? choices.rangeLength + 1 : 0;
  const spare = felt.height - headline.length - details.flat().length - listRows - 2;
  const banner = bannerOf(game, width, spare, theme);
  // The headline of a game without a winner also gives the reason.
  const words = [...(banner.length > 0 && game.winner ? [] : headline), ...details.flat()];
  const trayRows = traySize(DICE_SCALE).height;
  const showsDice = spare - banner.length >= trayRows;
  const faces = showsDice ? '' : `  ${display.dice.map(({ face }) => (face === '.' ? '•' : face)).join(' ')}`;
  const lines: Line[] = [...banner, ...words, '', [...toSpans(display.title), [faces, theme.heading]]];
  const block = centreRect(felt, width, lines.length + (showsDice ? trayRows : 0) + listRows);
  const [text, rest] = splitRows(block, lines.length);
  const [tray, list] = splitRows(rest, showsDice ? trayRows + 1 : 1);

  // The confetti keeps clear of the words.
  lines.forEach((_, row) => {
    const near = lines.slice(Math.max(0, row - 1), row + 2).map(getLineWidth);
    canvas.clear(centreRect(getRow(text, row), Math.max(...near) + 6, 1));
  });
  canvas.clear(
    centreRect(rest, Math.max(CHOICES_WIDTH + 4, showsDice ? traySize(DICE_SCALE).width : 0), rest.height),
  );
  canvas.writeLines(text, lines, 'centre');
  if (showsDice) drawLargeDice(canvas, tray, display.dice, DICE_SCALE);
  choices?.draw(canvas, centreRect(list, CHOICES_WIDTH, list.height));
}

/** Scraps that have fallen for `frame` frames, and lie still when the frames stop. */
export function drawConfetti(canvas: Canvas, { x, y, width, height }: Rect, frame: number): void {
  for (let scrap = 0; scrap < (width * height) / CELLS_PER_SCRAP; scrap++) {
    const fall = Math.floor(scatter(scrap, 1) * height + frame * (0.3 + scatter(scrap, 2) / 2));
    const column = Math.floor(scatter(scrap, 3) * width);
    canvas.setCell(x + column, y + (fall % height), '●*•+'[scrap % 4], seatStyle(scrap % 7, canvas.theme));
  }
}

/** From 0 to 1, with no pattern to see, and the same in every frame. */
function scatter(scrap: number, salt: number): number {
  return Math.abs(Math.sin(scrap * 91.7 + salt * 17.3) * 9973) % 1;
}

/** Returns the winner's name over the verb in the largest letters that fit, or nothing if none do. */
function bannerOf(game: LCRGame, width: number, height: number, theme: Theme): Line[] {
  const winner = game.standing.outcome?.winner ?? null;
  const [name, style] = winner === null ? ['Nobody', theme.plain] : holderSpan(winner, game, theme);
  const spaced = (lines: Line[]): Line[] => (lines.length > 0 ? [...lines, ''] : []);
  const named = (scale: number): Line[] => spaced(lettering(name, scale, width, style, theme));
  const verb = (scale: number): Line[] => spaced(lettering('wins!', scale, width, theme.plain, theme));
  // A name that has no large letters is given in small ones.
  const inFull: Line[] = [[[name, style | BOLD]], ''];
  const canLetter = areDistinctInLetters(game.table.players);
  const both = (nameScale: number, verbScale: number): Line[] => {
    const [top, bottom] = [canLetter ? named(nameScale) : [], verb(verbScale)];
    return bottom.length > 0 ? [...(top.length > 0 ? top : inFull), ...bottom] : [];
  };
  const banners = [both(4, 2), both(3, 2), both(2, 2), both(2, 1), both(1, 1), both(0, 2)];
  return banners.find(({ length }) => length > 0 && length <= height) ?? [];
}
