import { Alarm } from '../../../../core/clock';
import { parseMemberName } from '../../../../rooms/names';
import type { GameServerContext, SeatedPlayer } from '../../../../rooms/server/GameServer';
import type { GameSession } from '../../../../storage/GameSession';
import { type Evening, hasOpenAccounts } from '../../ledger/Evening';
import { checkAgainstLedger } from '../../ledger/ledgerCommands';
import type { LCRCommand } from '../../model/commands';
import type { LcrModel } from '../../model/LcrModel';
import { isMoneyEvent } from '../../model/TableState';
import { AUTOPLAY_INTERVAL_MS, TableController } from '../../table/TableController';
import type { LcrUpdate } from '../lcrRoomGame';
import { TablePublisher } from './TablePublisher';

/** One LCR game on the server. It plays the members' commands, seats latecomers, and rolls for the bots. */
export class ServerTable {
  readonly publisher: TablePublisher;
  private readonly controller: TableController;
  private readonly botAlarm: Alarm;

  constructor(
    private readonly context: GameServerContext<unknown, LcrUpdate>,
    readonly session: GameSession<Evening, LcrModel>,
    private players: readonly SeatedPlayer[],
  ) {
    this.publisher = new TablePublisher(context, session);
    this.botAlarm = new Alarm(context.clock);
    this.controller = new TableController(session, context.clock, {
      skipsEmptyTurns: true,
      onPlayed: () => this.scheduleBot(),
      onFixedRollRejected: ({ message }) => context.announce(message),
    });
    this.scheduleBot();
  }

  get game(): LcrModel {
    return this.session.model;
  }

  /** Plays a command. An undo also goes back past the bots' rolls, which the bots would only make again. */
  play(command: LCRCommand): void {
    if (typeof command === 'object' && 'join' in command) this.seatLatecomer(command.join, command.after);
    else
      do this.controller.play(command);
      while (command === 'undo' && this.isBotsTurn && this.game.canUndo && !this.isAtMoneyEvent);
  }

  /** Rolls for the current player, or uses a pending wild on the richest opponent. */
  playAutomatically(): void {
    this.controller.playAutomatically();
  }

  /** Stops the timers and the odds. The caller must close the session or continue it in the next game. */
  stop(): void {
    this.botAlarm.clear();
    this.publisher.close();
  }

  close(): void {
    this.stop();
    this.controller.leave(!hasOpenAccounts(this.session.setup, this.game));
  }

  private get isBotsTurn(): boolean {
    const { isOver, table, standing } = this.game;
    return !isOver && !table.winnersOnly && this.players.at(standing.seat)?.kind === 'bot';
  }

  /** Whether the last step moved money. An undo that goes back past the bots' rolls must not take it back as well. */
  private get isAtMoneyEvent(): boolean {
    const correction = this.game.standing.turn?.correction;
    return correction !== undefined && isMoneyEvent(correction);
  }

  /** Gives a latecomer a seat. A client learns its seat only at the start of a game, so the game is published again. */
  private seatLatecomer(typedName: string, after: number): void {
    const { game, context } = this;
    const [command, seat] = [{ join: parseMemberName(typedName), after }, game.table.players.length];
    // The room must not gain a member for a command that the game then refuses.
    checkAgainstLedger(this.session.setup, game, command);
    game.clone().apply(command);
    const player = context.addPlayer(command.join, seat, game.table.players[after]);
    this.players = [...this.players.slice(0, seat), player];
    this.controller.play({ join: player.name, after });
    context.setWatching(player.name, false);
    this.publisher.publishAgain();
  }

  private scheduleBot(): void {
    if (this.isBotsTurn) this.botAlarm.set(AUTOPLAY_INTERVAL_MS, () => this.playAutomatically());
    else this.botAlarm.clear();
  }
}
