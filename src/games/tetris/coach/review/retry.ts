import { openingOf } from '../../../../core/GameType';
import { walk } from '../../../../core/Playback';
import type { Goal, Landing } from '../../bot/types';
import { Game } from '../../engine/Game';
import { sameCells } from '../../engine/geometry';
import { type PlayedPiece, playersGame, type TetrisReplay } from '../playedPieces';
import { UNITS } from './costs';
import type { Mistake } from './review';
import type { Price } from './weigh';
import { COACHS_MOVE, costText, SOUND_MOVE } from './words';

/** Costs that differ by less than this share are as good as equal. */
const MARGIN = 0.1;

export interface RetryVerdict {
  readonly isBetter: boolean;
  readonly text: string;
}

/**
 * The game as it stood when `piece` appeared, with its goal, combo, garbage and every piece to come.
 * Nothing in it hurries the player, and it has undo.
 */
export function gameAt(replay: TetrisReplay, piece: PlayedPiece): Game {
  const model = openingOf(replay);
  const steps = walk(model, replay.log);
  for (let step = 0; step < piece.steps; step++) steps.next();
  const original = playersGame(model);
  const { supply, garbage, ...rest } = original.snapshot().referee.field;
  const field = {
    ...rest,
    supply: { ...supply, queue: [piece.sight.pose.kind, ...supply.queue] },
    garbage: { ...garbage, queued: garbage.queued.map((attack) => ({ ...attack, readyAt: 0 })) },
  };
  const game = new Game(
    { ...original.setup, queue: field.supply.queue, countdown: 0, drill: false },
    { ...original.mode, gravity: 'none', timer: undefined, hasUndo: true },
    replay.rulesVersion,
  );
  const history = { past: [], present: field, future: [] };
  game.restore({ ...game.snapshot(), referee: { field, history, flight: null, ending: null } });
  game.advanceTo(0);
  return game;
}

export function isSameLanding(a: Landing, b: Landing): boolean {
  return a.kind === b.kind && a.spin === b.spin && sameCells(a.cells, b.cells);
}

/** What can be said of a new placement without a search. */
export function verdictAtSight(
  landing: Landing,
  piece: PlayedPiece,
  mistake: Mistake,
): RetryVerdict | undefined {
  if (isSameLanding(landing, piece.played)) return { isBetter: false, text: 'That is the move you made.' };
  if (isSameLanding(landing, mistake.better[0].landing)) return { isBetter: true, text: COACHS_MOVE };
  return undefined;
}

/** Whether a review would let it pass, in place of a mistake that cost `before`. */
export function isSound({ cost, topsOut, reason }: Price, goal: Goal, before: number): boolean {
  return !topsOut && (cost < UNITS[goal].least || (!reason && cost < (1 - MARGIN) * before));
}

export function verdictByPrice(price: Price, goal: Goal, mistake: Pick<Mistake, 'cost'>): RetryVerdict {
  const { cost, topsOut, reason } = price;
  if (topsOut) return { isBetter: false, text: 'That tops out.' };
  if (isSound(price, goal, mistake.cost)) return { isBetter: true, text: SOUND_MOVE };
  const isBetter = cost < (1 - MARGIN) * mistake.cost;
  const bill = `${isBetter ? 'But it still costs' : 'That costs'} ${costText(cost, goal)}.`;
  return { isBetter, text: reason ? `${bill} ${reason}` : bill };
}
