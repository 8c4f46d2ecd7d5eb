// Holds the playable engine to a TETR.IO game. The engine gets each placement's board and waiting garbage, and the keys
// that reach the placement. It judges the spin itself, and keeps its own combo, chain and totals through the game.

import type { Action } from '../../src/games/tetris/engine/commands';
import { Game } from '../../src/games/tetris/engine/Game';
import { DEFAULT_SETUP } from '../../src/games/tetris/engine/GameSetup';
import { areSameCells } from '../../src/games/tetris/engine/geometry';
import type { RuleSet } from '../../src/games/tetris/engine/rules/RuleSet';
import { toBitboard } from '../../src/games/tetris/movegen/Bitboard';
import { packPose, toPackedPlacement } from '../../src/games/tetris/movegen/placement';
import { findRoute } from '../../src/games/tetris/movegen/route';
import type { TetrioPlacement } from '../../src/games/tetris/tetrio/simulator/SimulatedLifecycle';
import { framesToMs } from '../../src/games/tetris/tetrio/TetrioMatch';
import { lastLock } from './boards';

/** Plays the placements in the engine, and returns a line for each one at which the engine disagrees. */
export function findEngineDifferences(rules: RuleSet, placements: readonly TetrioPlacement[]) {
  const game = new Game({ ...DEFAULT_SETUP, countdown: 0 }, { rules, gravity: 'none', hasMarginTime: true });
  return placements.flatMap((placement, index) => {
    setPosition(game, placement);
    const keys = findKeys(game, placement);
    const locked = lastLock((keys ?? ['hardDrop']).flatMap((key) => game.apply(key)));
    const describe = ({ clear, attack, sent }: Pick<TetrioPlacement, 'clear' | 'attack' | 'sent'>) =>
      `spin ${clear.spin}, attack ${attack}, sent ${sent}`;
    if (!keys || !areSameCells(locked.cells, placement.played.cells))
      return [`piece ${index + 1}: the engine cannot reach it`];
    if (describe(locked) === describe(placement)) return [];
    return [`piece ${index + 1}: the engine has ${describe(locked)}, and TETR.IO ${describe(placement)}`];
  });
}

function setPosition(game: Game, { state, played, frame, incomingAtLock }: TetrioPlacement) {
  const snapshot = game.snapshot();
  const { field, history } = snapshot.referee;
  const queued = incomingAtLock > 0 ? [{ rows: incomingAtLock, readyAt: Infinity }] : [];
  const position = {
    ...field,
    board: state.board,
    supply: { ...field.supply, queue: [played.kind] },
    garbage: { ...field.garbage, queued },
  };
  game.restore({ ...snapshot, referee: { field: position, history, flight: null, ending: null } });
  game.advanceTo(Math.round(framesToMs(frame)));
}

function findKeys({ rules, piece }: Game, { state, played }: TetrioPlacement): Action[] | undefined {
  const target = toPackedPlacement(played);
  if (!piece || target === undefined) return undefined;
  return findRoute(rules, toBitboard(state.board), packPose(piece.pose), target)?.map(({ key }) => key);
}
