import { InputError } from '../../../core/errors';
import { playToEnd, type Replay } from '../../../core/GameType';
import type { GameSession } from '../../../storage/GameSession';
import type { GameStore } from '../../../storage/GameStore';
import { lcrGameType } from '../gameType';
import { createNextGame, type Evening, getStayingPlayers, renameInLedger } from '../ledger/Evening';
import type { LcrModel } from '../model/LcrModel';
import { PLAYER_COUNT_RANGE } from '../model/LcrSetup';
import { getSeatOrder } from '../model/TableState';
import { withCurrentNames } from '../season/seasonRecords';
import { UndoneGames } from './UndoneGames';

/**
 * Moves between the games of an evening. Each instance stands at one game, and can go back to the games played since
 * the table was opened, or forward to undone games.
 */
export class EveningNavigator {
  constructor(
    private readonly store: GameStore,
    readonly session: GameSession<Evening, LcrModel>,
    private readonly previous?: EveningNavigator,
    private readonly undoneGames: UndoneGames = new UndoneGames(store),
  ) {}

  get canGoBack(): boolean {
    return this.previous !== undefined;
  }

  /** Whether undo has returned to this game from a later game, which redo can restore. */
  get hasUndoneGames(): boolean {
    return this.undoneGames.hasAfter(this.session.replay);
  }

  /** Counts the undone games in which anything was played. Throws if the file of an undone game is damaged. */
  countUndoneGames(): number {
    return this.undoneGames.findAllAfter(this.session.replay).filter((game) => playToEnd(game).canRedo)
      .length;
  }

  /** The players for the next game. Players who have left are not included, unless too few would remain. */
  get remainingPlayers(): readonly string[] {
    const { model } = this.session;
    const remaining = getStayingPlayers(model);
    if (remaining.length >= PLAYER_COUNT_RANGE.min) return remaining;
    return getSeatOrder(model.standing).map((seat) => model.table.players[seat]);
  }

  /** Starts a new game after this game, and returns its navigator. */
  startNextGame(evening: Evening): EveningNavigator {
    const { store } = this;
    const { startedAt, practice } = this.session.replay;
    return this.continueWith({
      ...store.createReplay(lcrGameType, withCurrentNames(store, evening, startedAt)),
      practice,
    });
  }

  /** Sets this game aside for redo, and returns to the finished game before it. */
  goBack(): EveningNavigator {
    const { previous, session } = this;
    if (!previous) return this;
    this.undoneGames.add(previous.session.replay, session.replay);
    previous.session.reinstate(session);
    return previous;
  }

  /** Reverses `goBack`, once this game is over again. Throws if the undone game can no longer follow this game. */
  goForward(): EveningNavigator {
    const { replay } = this.session;
    const later = this.undoneGames.findAfter(replay);
    if (!later) throw new InputError('There is no later game to redo.');
    const next = this.continueWith({ ...later, setup: this.withCurrentLedger(later.setup) });
    if (next.session.save()) this.undoneGames.removeAfter(replay);
    return next;
  }

  /** Deletes all the undone games after this game. If a file is damaged, it throws and deletes nothing. */
  deleteUndoneGames(): void {
    if (!this.hasUndoneGames) return;
    const { replay } = this.session;
    for (const game of [replay, ...this.undoneGames.findAllAfter(replay)]) this.undoneGames.removeAfter(game);
  }

  private continueWith(replay: Replay<Evening, LcrModel>): EveningNavigator {
    const next = this.store.startSession(replay);
    next.supersede(this.session);
    return new EveningNavigator(this.store, next, this, this.undoneGames);
  }

  /**
   * Returns the next game's setup with this game's current result in its ledger, since the result may have been
   * corrected.
   */
  private withCurrentLedger(later: Evening): Evening {
    const { setup, model } = this.session;
    const next = createNextGame(setup, model, later.table.players, 'next seat');
    if (next.table.pot !== later.table.pot)
      throw new InputError(
        'Cannot redo the next game: this result leaves it another pot. Undo the change, or play again.',
      );
    // Accounts keep their order, so a different name in the same position was renamed between the games.
    const withRenames = next.ledger.accounts.reduce(
      (evening, { name }, position) =>
        renameInLedger(evening, name, later.ledger.accounts.at(position)?.name ?? name),
      next,
    );
    return { ...later, ledger: withRenames.ledger };
  }
}
