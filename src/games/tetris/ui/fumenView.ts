import type { View } from '../../../ui/View';
import { CopyView } from '../../../ui/widgets/CopyView';
import type { FumenPage } from '../boards/writeFumen';

/** Creates a view that shows a board and its pieces as a fumen, for the player to copy. */
export function createFumenView(board: readonly string[], pieces: FumenPage['pieces']): View {
  const { writeFumen } = require('../boards/writeFumen') as typeof import('../boards/writeFumen');
  return new CopyView('This board and its pieces as a fumen. Select it to copy it.', [
    writeFumen([{ board, pieces }]),
  ]);
}
