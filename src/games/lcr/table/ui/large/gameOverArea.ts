import { BOLD } from '../../../../../terminal/style';
import { type Canvas, getLineWidth, type Line, toSpans, wrapParagraph } from '../../../../../ui/Canvas';
import { centreRect, getRow, type Rect, splitRows } from '../../../../../ui/Rect';
import type { Theme } from '../../../../../ui/Theme';
import type { ChoiceList } from '../../../../../ui/widgets/ChoiceList';
import type { LcrModel } from '../../../model/LcrModel';
import { type DiceDisplay, wrapToTwoRows } from '../dicePane';
import { formatChipHolder, getSeatStyle } from '../tableText';
import { areDistinctInLargeText, drawLargeDice, getDiceRowSize, renderLargeText } from './largeText';

/** The summary of a finished game, and the choices of what to do next. A replay has no choices. */
export interface GameOverContent {
  readonly summary: readonly Line[];
  readonly choices: ChoiceList | undefined;
}

const CHOICES_WIDTH = 22;
const DICE_SCALE = 2;
const CELLS_PER_CONFETTI_PIECE = 28;

/**
 * Draws the centre of the table once the game is over: the winner in large letters, the summary, and what to do next.
 */
export function drawGameOverArea(
  canvas: Canvas,
  centre: Rect,
  game: LcrModel,
  display: DiceDisplay,
  { summary, choices }: GameOverContent,
): void {
  const { theme } = canvas;
  const { width } = centre;
  const [headline, ...details] = summary.map((line) =>
    typeof line === 'string' ? wrapParagraph(line, width) : wrapToTwoRows(line, width),
  );
  const listRows = choices ? choices.rangeLength + 1 : 0;
  const spareRows = centre.height - headline.length - details.flat().length - listRows - 2;
  const banner = renderBanner(game, width, spareRows, theme);
  // The headline of a game without a winner also gives the reason, so it is kept below the banner.
  const textLines = [...(banner.length > 0 && game.winner ? [] : headline), ...details.flat()];
  const diceRows = getDiceRowSize(DICE_SCALE).height;
  const showsDice = display.dice.length > 0 && spareRows - banner.length >= diceRows;
  const faces = showsDice ? '' : `  ${display.dice.map(({ face }) => (face === '.' ? '•' : face)).join(' ')}`;
  const rollLines: Line[] = display.title ? ['', [...toSpans(display.title), [faces, theme.heading]]] : [];
  const lines: Line[] = [...banner, ...textLines, ...rollLines];
  const block = centreRect(centre, width, lines.length + (showsDice ? diceRows : 0) + listRows);
  const [text, rest] = splitRows(block, lines.length);
  const [diceRow, list] = splitRows(rest, showsDice ? diceRows + 1 : 1);

  // Clears the confetti from around the text.
  lines.forEach((_, row) => {
    const nearbyWidths = lines.slice(Math.max(0, row - 1), row + 2).map(getLineWidth);
    canvas.clear(centreRect(getRow(text, row), Math.max(...nearbyWidths) + 6, 1));
  });
  canvas.clear(
    centreRect(
      rest,
      Math.max(CHOICES_WIDTH + 4, showsDice ? getDiceRowSize(DICE_SCALE).width : 0),
      rest.height,
    ),
  );
  canvas.writeLines(text, lines, 'centre');
  if (showsDice) drawLargeDice(canvas, diceRow, display.dice, DICE_SCALE);
  choices?.draw(canvas, centreRect(list, CHOICES_WIDTH, list.height));
}

/** Draws the confetti as it is after falling for `frame` frames. */
export function drawConfetti(canvas: Canvas, { x, y, width, height }: Rect, frame: number): void {
  for (let piece = 0; piece < (width * height) / CELLS_PER_CONFETTI_PIECE; piece++) {
    const fall = Math.floor(getNoise(piece, 1) * height + frame * (0.3 + getNoise(piece, 2) / 2));
    const column = Math.floor(getNoise(piece, 3) * width);
    canvas.setCell(x + column, y + (fall % height), '●*•+'[piece % 4], getSeatStyle(piece % 7, canvas.theme));
  }
}

/** Returns a number from 0 to 1 that looks random, but is the same in every frame. */
function getNoise(piece: number, salt: number): number {
  return Math.abs(Math.sin(piece * 91.7 + salt * 17.3) * 9973) % 1;
}

/** Renders the winner's name above "wins!" in the largest letters that fit. Returns no lines if none fit. */
function renderBanner(game: LcrModel, width: number, height: number, theme: Theme): Line[] {
  const winner = game.standing.outcome?.winner ?? null;
  const [name, style] = winner === null ? ['Nobody', theme.plain] : formatChipHolder(winner, game, theme);
  const withBlankLine = (lines: Line[]): Line[] => (lines.length > 0 ? [...lines, ''] : []);
  const renderName = (scale: number): Line[] =>
    withBlankLine(renderLargeText(name, scale, width, style, theme));
  const renderVerb = (scale: number): Line[] =>
    withBlankLine(renderLargeText('wins!', scale, width, theme.plain, theme));
  // A name that cannot be drawn in large letters is written as ordinary text.
  const smallName: Line[] = [[[name, style | BOLD]], ''];
  const canUseLargeName = areDistinctInLargeText(game.table.players);
  const renderBoth = (nameScale: number, verbScale: number): Line[] => {
    const [top, bottom] = [canUseLargeName ? renderName(nameScale) : [], renderVerb(verbScale)];
    return bottom.length > 0 ? [...(top.length > 0 ? top : smallName), ...bottom] : [];
  };
  const banners = [
    renderBoth(4, 2),
    renderBoth(3, 2),
    renderBoth(2, 2),
    renderBoth(2, 1),
    renderBoth(1, 1),
    renderBoth(0, 2),
  ];
  return banners.find(({ length }) => length > 0 && length <= height) ?? [];
}
