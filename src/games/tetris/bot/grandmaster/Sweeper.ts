import { PIECE_TYPES, type PieceType } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import { hasHold } from '../../engine/rules/RuleSet';
import { toBitboard } from '../../movegen/Bitboard';
import type { GameState } from '../../movegen/GameState';
import { type Placement, toPackedPlacement, withoutSpin } from '../../movegen/placement';
import { Blueprint } from '../../openers/Blueprint';
import { OPENERS } from '../../openers/book';
import { waysOf } from '../../openers/Opener';
import { lineFrom, routeFor } from '../../openers/routes';
import { type ClearStep, findClear } from '../../solver/findClear';
import type { Opening } from '../search/openings';
import { piecesAfter, prospectOf } from './prospect';
import { towardsClear } from './towardsClear';

/** A line of play that is worked out whole, and followed for as long as nothing disturbs the board. */
type Script = readonly Pick<ClearStep, 'board' | 'played'>[];

/** Plays for perfect clears: by the solver when it sees one, and until then by the book or for a compact space. */
export class Sweeper {
  private readonly blueprints: readonly Blueprint[] = OPENERS.filter((opener) => opener.endsInPerfectClear)
    .flatMap(waysOf)
    .map((way) => new Blueprint(way));
  private clear: Script = [];
  private opener: Script = [];

  /** Nothing, if the board is not one to clear. `limit` is the most boards that the solver may look at. */
  choose(sight: GameState, openings: readonly Opening[], limit: number): Opening | undefined {
    const { rules, board, held, canHold, incoming } = sight;
    // It would rise on the first piece that clears nothing.
    if (incoming > 0) return undefined;
    const nextIn = (script: Script): Opening | undefined =>
      openingAt(script.find((step) => String(step.board) === String(board))?.played, openings);
    // An empty board is the start of every script, whichever pieces it was for.
    if (board.length === 0) this.clear = [];
    const known = nextIn(this.clear);
    if (known) return known;

    const queue = [sight.pose.kind, ...piecesAfter(sight).queue];
    const answer = findClear({ rules, board, queue, held, isHoldUsed: !canHold, limit });
    this.clear = answer.verdict === 'found' ? answer.steps : [];
    if (board.length === 0 && hasHold(rules)) this.opener = this.openerFor(held ? [held, ...queue] : queue);
    const scripted = nextIn(this.clear) ?? nextIn(this.opener);
    if (scripted || board.some((row) => row.includes('#'))) return scripted;
    const index = towardsClear(rules, toBitboard(board), openings, prospectOf(sight).queue);
    return index === undefined ? undefined : openings[index];
  }

  /** An opener takes one piece of each kind. */
  private openerFor(pieces: readonly PieceType[]): Script {
    const bag = pieces.slice(0, PIECE_TYPES.length);
    for (const blueprint of new Set(bag).size === PIECE_TYPES.length ? this.blueprints : []) {
      const route = routeFor(blueprint, bag);
      if (route) return scriptOf(lineFrom(route));
    }
    return [];
  }
}

function scriptOf(line: readonly Placement[]): Script {
  const grid = new Grid();
  return line.map((played) => {
    const board = grid.snapshot();
    grid.place(played).clearFullRows();
    return { board, played };
  });
}

/** With a spin, if it can have one, and without a hold, if it needs none. */
function openingAt(landing: Placement | undefined, openings: readonly Opening[]): Opening | undefined {
  const place = landing && toPackedPlacement({ ...landing, spin: 'none' });
  const there = openings.filter(({ placement }) => withoutSpin(placement) === place);
  return there.findLast(({ hold }) => !hold) ?? there.at(-1);
}
