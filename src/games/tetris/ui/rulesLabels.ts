// The labels that show the rule set in force, the back-to-back count and a charged surge.

import { BOLD, type Style } from '../../../terminal/style';
import type { Canvas, Line, Span } from '../../../ui/Canvas';
import { getRow, type Rect } from '../../../ui/Rect';
import type { Theme } from '../../../ui/Theme';
import type { Game } from '../engine/Game';
import { getSurge } from '../engine/rules/attack';
import type { RuleSet } from '../engine/rules/RuleSet';

/** Names a rule set. The id of a variation, such as a TETR.IO room's, lists its changes after a space. */
export function formatRulesName({ id }: RuleSet): string {
  const [base, changes] = id.split(' ');
  return `${changes ? 'custom ' : ''}${base} rules`;
}

export function getRulesLabel(rules: RuleSet, theme: Theme): Span[] {
  return [[formatRulesName(rules), theme.dim]];
}

/** Writes the back-to-back count and any charged surge on the bottom border of a box. */
export function drawBackToBack(canvas: Canvas, box: Rect, game: Game): void {
  const { backToBacks } = game.tally;
  if (backToBacks === 0 || !game.rules.hasSpinsAndCombos) return;
  const { theme } = canvas;
  const surge = getChargedSurge(game);
  const surgeLabel: Span[] = surge > 0 ? [[` Surge ${surge}`, getSurgeStyle(theme)]] : [];
  canvas.drawLabel(getRow(box, -1), [[`B2B ×${backToBacks}`, theme.accent], ...surgeLabel]);
}

/** Returns a charged surge as a label over a number, for a narrow column. */
export function getSurgeLines(game: Game, theme: Theme): Line[] {
  const surge = getChargedSurge(game);
  return surge > 0 ? ['Surge', String(surge)].map((text) => [[text, getSurgeStyle(theme)]]) : [];
}

/** Returns the rows that ending the back-to-back chain now would release. */
function getChargedSurge({ rules, streaks, attackMultiplier }: Game): number {
  return getSurge(rules, streaks.backToBackChain, attackMultiplier);
}

function getSurgeStyle(theme: Theme): Style {
  return theme.getHueStyle('yellow') | BOLD;
}
