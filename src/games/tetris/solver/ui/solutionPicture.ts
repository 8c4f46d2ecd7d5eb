import { INVERSE, type Style } from '../../../../terminal/style';
import type { Theme } from '../../../../ui/Theme';
import { PIECE_TYPES } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import { cacheByRuleSet, type RuleSet } from '../../engine/rules/RuleSet';
import { spawnPiece } from '../../engine/shapes';

/** The columns that a solution takes when it is drawn in colour. */
export const SOLUTION_WIDTH = 2 * Grid.WIDTH;

const getPieceColours = cacheByRuleSet(
  (rules) =>
    new Map(PIECE_TYPES.map((kind) => [String(kind), spawnPiece(rules, kind, new Grid()).getColor()])),
);

/** Styles the rows that `drawTilesApart` returns. Each cell is two columns wide, with its letter on its colour. */
export function colourSolution(
  picture: readonly string[],
  rules: RuleSet,
  theme: Theme,
): [string, Style][][] {
  const colourCell = (mark: string): [string, Style] => {
    const colour = getPieceColours(rules).get(mark.toUpperCase());
    if (colour) return [`${mark} `, theme.getHueStyle(colour) | INVERSE];
    return [theme.ascii ? '##' : '░░', theme.border];
  };
  return picture.map((row) => [...row].map(colourCell));
}
