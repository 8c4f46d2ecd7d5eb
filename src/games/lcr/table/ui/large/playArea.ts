import { formatPercent, formatSigned } from '../../../../../text/format';
import { type Canvas, type Line, type Span, toSpans } from '../../../../../ui/Canvas';
import { centreRect, type Rect, splitRows } from '../../../../../ui/Rect';
import type { Theme } from '../../../../../ui/Theme';
import { formatBareAmount } from '../../../ledger/currency';
import { formatChipValue } from '../../../ledger/Stake';
import { getChipGain } from '../../../model/turns';
import { type DiceDisplay, formatNeighbours, shortenTrailingName, wrapToTwoRows } from '../dicePane';
import type { ScoreboardData } from '../Scoreboard';
import { formatChipHolder } from '../tableText';
import {
  areDistinctInLargeText,
  canDrawAtScale,
  drawLargeDice,
  getDiceRowSize,
  getLargeTextRows,
  renderLargeText,
} from './largeText';

type Scales = readonly [dice: number, pot: number, name: number];

const MIN_SCALES: Scales = [2, 0, 0];
// prettier-ignore
const SCALES: readonly Scales[] = [[4, 2, 2], [3, 2, 2], [2, 2, 2], [2, 2, 1], [2, 1, 1], [2, 2, 0], [2, 1, 0]];
const TRANSFER_ROWS = 3;
/** The rows for the pot in small text, and for the chance that it rolls over. */
const POT_ROWS = 2;
const PROMPT_ROWS = 3;

/** Draws the centre of the table during a game: the dice, the pot, and who is next. Returns the area of the pot. */
export function drawPlayArea(
  canvas: Canvas,
  centre: Rect,
  scoreboard: ScoreboardData,
  display: DiceDisplay,
): Rect {
  const { theme } = canvas;
  const { game, stake, victim } = scoreboard;
  const { width } = centre;
  const scales = SCALES.find((candidate) => canFit(candidate, centre, theme)) ?? MIN_SCALES;
  const [diceScale, potScale, nameScale] = scales;
  const gap = Math.min(2, Math.floor((centre.height - getHeight(scales)) / 3));
  const [title, underTitle] = splitRows(centreRect(centre, width, getHeight(scales) + 2 * gap), 1);
  const [diceRow, underDice] = splitRows(underTitle, getDiceRowSize(diceScale).height);
  const [transfers, underTransfers] = splitRows(underDice, TRANSFER_ROWS + gap);
  const [pot, next] = splitRows(underTransfers, getLargeTextRows(potScale) + POT_ROWS + gap);
  canvas.write(title, display.title, 'centre');
  drawLargeDice(canvas, diceRow, display.dice, diceScale);
  canvas.writeLines(
    transfers,
    display.lines.map((line) => shortenTrailingName(line, game, width)),
    'centre',
  );

  const amount = stake
    ? formatBareAmount(game.standing.pot * stake.amount, stake.currency)
    : game.standing.pot;
  const largePot = renderLargeText(`Pot ${amount}`, potScale, width, theme.plain, theme);
  canvas.writeLines(pot, [...largePot, ...formatPotLines(scoreboard, largePot.length > 0, theme)], 'centre');

  const [name, style] = formatChipHolder(game.standing.seat, game, theme);
  const victimSpans: Span[] =
    victim === undefined ? [] : [' from ', formatChipHolder(victim, game, theme), '?'];
  const largeName = areDistinctInLargeText(game.table.players)
    ? renderLargeText(name, nameScale, width, style, theme)
    : [];
  const prompt = largeName.length > 0 ? withoutName(display.prompt) : toSpans(display.prompt);
  const lines = [
    ...largeName,
    ...wrapToTwoRows([...prompt, ...victimSpans], width),
    ...formatNeighbours(game, theme, width),
  ];
  canvas.writeLines({ ...next, height: centre.y + centre.height - next.y }, lines, 'centre');
  return { ...pot, height: largePot.length + 1 };
}

/** Returns the part of a prompt after its pointer and the roller's name, or the whole prompt if it names nobody. */
function withoutName(prompt: Line): Span[] {
  const spans = toSpans(prompt);
  if (spans.length < 3) return spans;
  return spans.slice(2).map(([text, style]) => [text.replace(/^:? /, ''), style]);
}

function getHeight([dice, pot, name]: Scales): number {
  return (
    1 +
    getDiceRowSize(dice).height +
    TRANSFER_ROWS +
    getLargeTextRows(pot) +
    POT_ROWS +
    getLargeTextRows(name) +
    PROMPT_ROWS
  );
}

function canFit(scales: Scales, centre: Rect, theme: Theme): boolean {
  const isDrawable = scales.every((scale) => canDrawAtScale(scale, theme));
  return isDrawable && getHeight(scales) <= centre.height && getDiceRowSize(scales[0]).width <= centre.width;
}

/** Returns the small text about the pot. Below large text, it does not repeat the amount. */
function formatPotLines(
  { game, stake, lastRoll, odds }: ScoreboardData,
  hasLargeText: boolean,
  theme: Theme,
): Line[] {
  const gain = getChipGain('pot', lastRoll);
  const change =
    gain === 0
      ? ''
      : `  ${stake ? (gain < 0 ? '-' : '+') + formatChipValue(Math.abs(gain), stake) : formatSigned(gain)}`;
  const rate = stake ? `at ${formatChipValue(1, stake)} a chip` : '';
  const rollover = odds?.current?.noWinner;
  return [
    [
      hasLargeText ? [rate, theme.dim] : [`Pot ${formatChipValue(game.standing.pot, stake)}`, theme.strong],
      [hasLargeText && !rate ? change.trimStart() : change, theme.dim],
    ],
    rollover ? [[`${formatPercent(rollover)} that it rolls over`, theme.dim]] : '',
  ];
}
