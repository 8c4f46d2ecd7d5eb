import { defineKey, withoutRepeat } from '../../../ui/bindings';
import type { View, ViewContext } from '../../../ui/View';
import { CopyView } from '../../../ui/widgets/CopyView';
import type { FumenPage } from '../boards/writeFumen';
import type { Game } from '../engine/Game';
import type { GameState } from '../movegen/GameState';

export const FUMEN_LINK_KEY = withoutRepeat(
  defineKey('fumen', 'b', 'This position as a fumen link', 'fumen'),
);

/** The address of the usual viewer, which reads a fumen from its query. */
const VIEWER_URL = 'https://fumen.zui.jp/?';

const writePage = (page: FumenPage): string =>
  (require('../boards/writeFumen') as typeof import('../boards/writeFumen')).writeFumen([page]);

/** Creates a view that shows a board and its pieces as a fumen, for the player to copy. */
export function createFumenView(board: readonly string[], pieces: FumenPage['pieces']): View {
  return new CopyView('This board and its pieces as a fumen. Select it to copy it.', [
    writePage({ board, pieces }),
  ]);
}

/** Shows a position as a link to a fumen viewer, and puts the link on the clipboard. */
export function openFumenLink(context: ViewContext, page: FumenPage): void {
  // A question mark in a fumen only marks a line break.
  const link = VIEWER_URL + writePage(page).replaceAll('?', '');
  context.copyToClipboard(link);
  context.open(new CopyView('This position as a fumen link. It is copied, if your terminal allows.', [link]));
}

/** Returns the board, hold and previews that the player of a game sees. */
export function getGamePage({ grid, piece, held, next }: Game): FumenPage {
  return { board: grid.snapshot(), pieces: piece && { held, queue: [piece.kind, ...next] } };
}

/** Returns the board, hold and previews of a position. */
export function getStatePage({ board, pose, held, next }: GameState): FumenPage {
  return { board, pieces: { held, queue: [pose.kind, ...next] } };
}
