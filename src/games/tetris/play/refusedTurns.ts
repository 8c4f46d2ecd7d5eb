import type { ControlledBoard } from '../controllers/Controller';
import type { BoardMessages } from '../ui/BoardMessages';

/**
 * Returns a board that marks what blocked a refused turn, under rules that check a turn's path. It watches the
 * commands, because the library promises that a refused turn has no events.
 */
export function withRefusedTurnMarks(board: ControlledBoard, messages: BoardMessages): ControlledBoard {
  if (!board.getGame().rules.rotation.checksPath) return board;
  return {
    ...board,
    send(command) {
      if (command !== 'cw') return board.send(command);
      board.catchUp();
      const { piece } = board.getGame();
      const facing = piece?.facing;
      board.send(command);
      if (piece && piece === board.getGame().piece && piece.facing === facing)
        messages.markBlockers(piece.rotationPath().blocked);
    },
  };
}
