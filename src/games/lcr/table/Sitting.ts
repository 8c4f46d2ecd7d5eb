import { InputError } from '../../../core/errors';
import { playToEnd, type Replay } from '../../../core/GameType';
import type { GameSession } from '../../../storage/GameSession';
import type { GameStore } from '../../../storage/GameStore';
import { lcrGameType } from '../gameType';
import { createNextGame, type Evening, renameInLedger } from '../ledger/Evening';
import type { LCRGame } from '../model/LCRGame';
import { PLAYER_COUNT_RANGE } from '../model/LcrSetup';
import { getOccupiedSeats } from '../model/TableState';
import { withCurrentNames } from '../season/seasonRecords';
import { UndoneGames } from './UndoneGames';

/** A game of an evening, with those played before it since the table sat down, and the undone ones after it. */
export class Sitting {
  constructor(
    private readonly store: GameStore,
    readonly session: GameSession<Evening, LCRGame>,
    private readonly earlier?: Sitting,
    private readonly undone: UndoneGames = new UndoneGames(store),
  ) {}

  get canGoBack(): boolean {
    return this.earlier !== undefined;
  }

  /** Whether undo has come back to this game from a later one, which redo can restore. */
  get hasUndoneGames(): boolean {
    return this.undone.hasAfter(this.session.replay);
  }

  /** Counts the undone games in which anything was played. Throws if one's file is damaged. */
  countUndoneGames(): number {
    return this.undone.allAfter(this.session.replay).filter((game) => playToEnd(game).canRedo).length;
  }

  /** Those who have left stay away from the next game, if there are enough players without them. */
  get stayers(): readonly string[] {
    const { table, standing } = this.session.model;
    const stayers = getOccupiedSeats(standing).map((seat) => table.players[seat]);
    return stayers.length >= PLAYER_COUNT_RANGE.min ? stayers : table.players;
  }

  /** Starts a new game after this one. */
  goOn(evening: Evening): Sitting {
    const { store } = this;
    const { startedAt, practice } = this.session.replay;
    return this.follow({
      ...store.createReplay(lcrGameType, withCurrentNames(store, evening, startedAt)),
      practice,
    });
  }

  /** Sets this game aside for redo, and takes up the finished one before it. */
  goBack(): Sitting {
    const { earlier, session } = this;
    if (!earlier) return this;
    this.undone.add(earlier.session.replay, session.replay);
    earlier.session.reinstate(session);
    return earlier;
  }

  /** Takes back `goBack`, once this game is over again. Throws if the undone game cannot follow it any more. */
  goForward(): Sitting {
    const { replay } = this.session;
    const later = this.undone.after(replay);
    if (!later) throw new InputError('There is no later game to redo.');
    const next = this.follow({ ...later, setup: this.withPresentLedger(later.setup) });
    if (next.session.save()) this.undone.removeAfter(replay);
    return next;
  }

  /** Throws if one's file is damaged, and then deletes none. */
  deleteUndoneGames(): void {
    if (!this.hasUndoneGames) return;
    const { replay } = this.session;
    for (const game of [replay, ...this.undone.allAfter(replay)]) this.undone.removeAfter(game);
  }

  private follow(replay: Replay<Evening, LCRGame>): Sitting {
    const next = this.store.startSession(replay);
    next.supersede(this.session);
    return new Sitting(this.store, next, this, this.undone);
  }

  /** Returns the next game's set-up with this game's result in its ledger, since that may have been corrected. */
  private withPresentLedger(later: Evening): Evening {
    const { setup, model } = this.session;
    const next = createNextGame(setup, model, later.table.players, 'next seat');
    if (next.table.pot !== later.table.pot)
      throw new InputError(
        'Cannot redo the next game: this result leaves it another pot. Undo the change, or play again.',
      );
    // Accounts keep their order, so a name that differs in the same place was renamed between the games.
    const named = next.ledger.accounts.reduce(
      (evening, { name }, place) =>
        renameInLedger(evening, name, later.ledger.accounts.at(place)?.name ?? name),
      next,
    );
    return { ...later, ledger: named.ledger };
  }
}
