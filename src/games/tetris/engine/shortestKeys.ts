import type { Action } from './commands';
import type { Location, PieceType } from './geometry';
import { Grid } from './Grid';
import type { Piece } from './Piece';
import { getRotationSystem } from './RotationSystem';
import type { RuleSet } from './rules/RuleSet';
import { pieceAt, spawnPiece } from './shapes';

export type FinesseKey = Extract<Action, 'left' | 'right' | 'wallLeft' | 'wallRight' | 'cw' | 'ccw' | 'half'>;

/** What a player has besides taps and quarter turns. */
export interface Means {
  readonly holdToWall: boolean;
  readonly halfTurn: boolean;
}

const tables = new Map<string, Map<string, FinesseKey[]>>();

/** The fewest presses that bring a new piece over `cells` on an empty board. */
export function shortestKeys(
  rules: RuleSet,
  kind: PieceType,
  cells: readonly Location[],
  means: Means,
): FinesseKey[] {
  const name = `${rules.id} ${kind} ${means.holdToWall} ${means.halfTurn}`;
  const table = tables.get(name) ?? search(rules, kind, means);
  tables.set(name, table);
  return table.get(footprint(cells)) ?? [];
}

/** Breadth first, so the first way found to each footprint is a shortest one. */
function search(rules: RuleSet, kind: PieceType, { holdToWall, halfTurn }: Means): Map<string, FinesseKey[]> {
  const keys: FinesseKey[] = ['left', 'right', 'cw', 'ccw'];
  if (holdToWall) keys.unshift('wallLeft', 'wallRight');
  if (halfTurn) keys.push('half');
  const allowed = keys.filter((key) => rules.actions.includes(key));
  const grid = new Grid();
  const table = new Map<string, FinesseKey[]>();
  const seen = new Set<string>();
  const queue = [{ piece: spawnPiece(rules, kind, grid), route: [] as FinesseKey[] }];
  for (const { piece, route } of queue) {
    const { pose } = piece;
    if (seen.has(`${pose.facing} ${pose.col}`)) continue;
    seen.add(`${pose.facing} ${pose.col}`);
    const print = footprint(piece.getLocations());
    if (!table.has(print)) table.set(print, route);
    for (const key of allowed)
      queue.push({
        piece: press(pieceAt(pose, grid, getRotationSystem(rules)), key),
        route: [...route, key],
      });
  }
  return table;
}

function press(piece: Piece, key: FinesseKey): Piece {
  if (key === 'left' || key === 'right') piece.move(key);
  else if (key === 'wallLeft' || key === 'wallRight')
    while (piece.move(key === 'wallLeft' ? 'left' : 'right'));
  else piece.rotate(key);
  return piece;
}

/** The cells whatever their height, so that two facings with one outline are one place. */
function footprint(cells: readonly Location[]): string {
  const top = Math.min(...cells.map(({ row }) => row));
  return String(cells.map(({ row, col }) => (row - top) * Grid.WIDTH + col).sort((a, b) => a - b));
}
