import { formatPercent, formatSigned } from '../../../../../text/format';
import { type Canvas, type Line, type Span, toSpans } from '../../../../../ui/Canvas';
import { centreRect, type Rect, splitRows } from '../../../../../ui/Rect';
import type { Theme } from '../../../../../ui/Theme';
import { formatBareAmount } from '../../../ledger/currency';
import { formatChipValue } from '../../../ledger/Stake';
import { type DiceDisplay, inRows, neighbourLines, withNameFitted } from '../dicePane';
import { gainOf, holderSpan } from '../narration';
import type { Scores } from '../Scoreboard';
import { drawLargeDice, traySize } from './largeDice';
import { areDistinctInLetters, canDrawAt, lettering, rowsAt } from './lettering';

type Scales = readonly [dice: number, pot: number, name: number];

const SMALLEST: Scales = [2, 0, 0];
// prettier-ignore
const SCALES: readonly Scales[] = [[4, 2, 2], [3, 2, 2], [2, 2, 2], [2, 2, 1], [2, 1, 1], [2, 2, 0], [2, 1, 0]];
const STORY_ROWS = 3;
/** The pot in words, and the chance that it rolls over. */
const POT_ROWS = 2;
const PROMPT_ROWS = 3;

/** The middle of the table during a game: the dice, the pot, and who is next. Gives the place of the pot. */
export function drawPlay(canvas: Canvas, felt: Rect, scores: Scores, display: DiceDisplay): Rect {
  const { theme } = canvas;
  const { game, stake, victim } = scores;
  const { width } = felt;
  const scales = SCALES.find((one) => fits(one, felt, theme)) ?? SMALLEST;
  const [diceScale, potScale, nameScale] = scales;
  const gap = Math.min(2, Math.floor((felt.height - heightOf(scales)) / 3));
  const [title, underTitle] = splitRows(centreRect(felt, width, heightOf(scales) + 2 * gap), 1);
  const [tray, underTray] = splitRows(underTitle, traySize(diceScale).height);
  const [story, underStory] = splitRows(underTray, STORY_ROWS + gap);
  const [pot, next] = splitRows(underStory, rowsAt(potScale) + POT_ROWS + gap);
  canvas.write(title, display.title, 'centre');
  drawLargeDice(canvas, tray, display.dice, diceScale);
  canvas.writeLines(
    story,
    display.lines.map((line) => withNameFitted(line, game, width)),
    'centre',
  );

  const amount = stake
    ? formatBareAmount(game.standing.pot * stake.amount, stake.currency)
    : game.standing.pot;
  const largePot = lettering(`Pot ${amount}`, potScale, width, theme.plain, theme);
  canvas.writeLines(pot, [...largePot, ...potLines(scores, largePot.length > 0, theme)], 'centre');

  const [name, style] = holderSpan(game.standing.seat, game, theme);
  const aim: Span[] = victim === undefined ? [] : [' from ', holderSpan(victim, game, theme), '?'];
  const largeName = areDistinctInLetters(game.table.players)
    ? lettering(name, nameScale, width, style, theme)
    : [];
  const prompt = largeName.length > 0 ? withoutName(display.prompt) : toSpans(display.prompt);
  const lines = [...largeName, ...inRows([...prompt, ...aim], width), ...neighbourLines(game, theme, width)];
  canvas.writeLines({ ...next, height: felt.y + felt.height - next.y }, lines, 'centre');
  return { ...pot, height: largePot.length + 1 };
}

/** Returns what a prompt says after its pointer and the roller's name, or all of one that names nobody. */
function withoutName(prompt: Line): Span[] {
  const spans = toSpans(prompt);
  if (spans.length < 3) return spans;
  return spans.slice(2).map(([text, style]) => [text.replace(/^:? /, ''), style]);
}

function heightOf([dice, pot, name]: Scales): number {
  return 1 + traySize(dice).height + STORY_ROWS + rowsAt(pot) + POT_ROWS + rowsAt(name) + PROMPT_ROWS;
}

function fits(scales: Scales, felt: Rect, theme: Theme): boolean {
  const isDrawable = scales.every((scale) => canDrawAt(scale, theme));
  return isDrawable && heightOf(scales) <= felt.height && traySize(scales[0]).width <= felt.width;
}

/** Returns the small print about the pot. Under large letters it does not say their amount again. */
function potLines({ game, stake, lastRoll, odds }: Scores, isLettered: boolean, theme: Theme): Line[] {
  const gain = gainOf('pot', lastRoll);
  const change =
    gain === 0
      ? ''
      : `  ${stake ? (gain < 0 ? '-' : '+') + formatChipValue(Math.abs(gain), stake) : formatSigned(gain)}`;
  const rate = stake ? `at ${formatChipValue(1, stake)} a chip` : '';
  const rollover = odds?.now?.noWinner;
  return [
    [
      isLettered ? [rate, theme.dim] : [`Pot ${formatChipValue(game.standing.pot, stake)}`, theme.strong],
      [isLettered && !rate ? change.trimStart() : change, theme.dim],
    ],
    rollover ? [[`${formatPercent(rollover)} that it rolls over`, theme.dim]] : '',
  ];
}
