import { Alarm } from '../../../../core/clock';
import { describeError } from '../../../../core/errors';
import { parseMemberName } from '../../../../rooms/names';
import type { GameServerContext, SeatedPlayer } from '../../../../rooms/server/GameServer';
import type { GameSession } from '../../../../storage/GameSession';
import { type Evening, getStayingPlayers, hasOpenAccounts } from '../../ledger/Evening';
import { checkAgainstLedger } from '../../ledger/ledgerCommands';
import { isLegacyLedgerComplete } from '../../ledger/moneySchemas';
import type { LCRCommand } from '../../model/commands';
import { type LCREvent, LcrModel } from '../../model/LcrModel';
import { isMoneyEvent } from '../../model/TableState';
import { LiveOdds } from '../../odds/LiveOdds';
import { OddsHistory } from '../../odds/OddsHistory';
import type { LcrPosition } from '../../odds/types';
import { AUTOPLAY_INTERVAL_MS, TableController } from '../../table/TableController';
import { GAME_NIGHT, type LcrUpdate, serialiseInitialState, toPositionKey } from '../lcrRoomGame';

/** One LCR game on the server. It publishes each command once the command is on disk, and rolls for the bots. */
export class ServerTable {
  /** The number of commands published. */
  commandCount: number = 0;
  private readonly flow: TableController;
  /** The people whom this game has taken out of the next games, because they have left. */
  private leavers: readonly string[] = [];
  private isGameNightRequired: boolean = false;
  private readonly oddsBroadcaster: OddsBroadcaster;
  private readonly botAlarm: Alarm;
  private readonly oddsAlarm: Alarm;

  constructor(
    private readonly context: GameServerContext<unknown, LcrUpdate>,
    readonly session: GameSession<Evening, LcrModel>,
    private players: readonly SeatedPlayer[],
  ) {
    const { runner, model } = session;
    this.publishGame();
    runner.addListener((events) =>
      this.publishCommand(runner.log.findLast(([, command]) => command)?.[1], events),
    );
    this.botAlarm = new Alarm(context.clock);
    this.oddsAlarm = new Alarm(context.clock);
    this.oddsBroadcaster = new OddsBroadcaster(
      model,
      (update) => context.publishUpdate(update),
      (error) => context.announce(`The odds have stopped: ${describeError(error)}`),
    );
    this.flow = new TableController(session, context.clock, {
      skipsEmptyTurns: true,
      onPlayed: () => this.scheduleOddsAndBot(),
      onFixedRollRejected: ({ message }) => context.announce(message),
    });
    this.scheduleOddsAndBot();
    this.updateLeavers();
  }

  get game(): LcrModel {
    return this.session.model;
  }

  /** Plays a command. An undo also goes back past the bots' rolls, which the bots would only make again. */
  play(command: LCRCommand): void {
    if (typeof command === 'object' && 'join' in command) this.seatLatecomer(command.join, command.after);
    else
      do this.flow.play(command);
      while (command === 'undo' && this.isBotsTurn && this.game.canUndo && !this.isAtMoneyEvent);
    this.updateLeavers();
  }

  /** Rolls for the current player, or uses a pending wild on the richest opponent. */
  playAutomatically(): void {
    this.flow.playAutomatically();
  }

  /** Stops the timers and the odds. The caller must close the session or continue it in the next game. */
  stop(): void {
    this.botAlarm.clear();
    this.oddsAlarm.clear();
    this.oddsBroadcaster.close();
  }

  close(): void {
    this.stop();
    this.flow.leave(!hasOpenAccounts(this.session.setup, this.game));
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

  /** Publishes the game from its start: the initial state, and every command so far. */
  private publishGame(): void {
    const { setup, runner, model } = this.session;
    const { rulesVersion } = model;
    const table = { ...setup.table, seed: 0, dice: [] };
    this.context.publishInitialState(
      serialiseInitialState({ ...setup, room: undefined, group: undefined, table, rulesVersion }),
    );
    [this.commandCount, this.isGameNightRequired] = [0, false];
    if (setup.cash || table.winnersOnly || !isLegacyLedgerComplete(setup.ledger)) this.requireGameNight();
    const replayedGame = new LcrModel(setup.table, rulesVersion);
    for (const [, command] of runner.log)
      if (command) this.publishCommand(command, replayedGame.apply(command));
  }

  /** Keeps clients of earlier releases out of the rest of this game, since they would show wrong chips or money. */
  private requireGameNight(): void {
    if (this.isGameNightRequired) return;
    this.isGameNightRequired = true;
    this.context.requireFeature(GAME_NIGHT);
    if (!this.context.isKnownToAll(GAME_NIGHT))
      this.context.announce("Someone's lcr-tui is too old to show this game. The host can play for them.");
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
    this.flow.play({ join: player.name, after });
    context.setWatching(player.name, false);
    this.publishGame();
    this.oddsBroadcaster.forgetSent();
  }

  /** Leaves those who have gone out of the next games, and seats them again if that is undone. */
  private updateLeavers(): void {
    const staying = getStayingPlayers(this.game);
    const leavers = this.players.map(({ name }) => name).filter((name) => !staying.includes(name));
    for (const name of [...leavers, ...this.leavers])
      if (leavers.includes(name) !== this.leavers.includes(name))
        this.context.setWatching(name, leavers.includes(name));
    this.leavers = leavers;
  }

  private scheduleOddsAndBot(): void {
    // Deferred until the roll has been sent to every screen, because computing odds takes a whole core.
    if (!this.game.table.winnersOnly) this.oddsAlarm.set(0, () => this.oddsBroadcaster.refresh());
    if (this.isBotsTurn) this.botAlarm.set(AUTOPLAY_INTERVAL_MS, () => this.playAutomatically());
    else this.botAlarm.clear();
  }

  private publishCommand(command: LCRCommand | undefined, [event]: readonly LCREvent[]): void {
    if (!command || !event) return;
    const faces = command === 'roll' && event.type === 'rolled' ? event.turn.faces.join('') : '';
    if (typeof command === 'object' && isMoneyEvent(command)) this.requireGameNight();
    this.commandCount++;
    this.context.publishUpdate(faces ? { command: { faces }, isRolled: true } : { command });
  }
}

/**
 * An estimate is sent again only once its margin is this many times smaller, because each update redraws every
 * screen.
 */
const MIN_MARGIN_IMPROVEMENT = 4;

const roundProbability = (probability: number): number =>
  Math.min(1, Math.max(0, Number(probability.toFixed(6))));

/** Computes a game's odds once on the server, and sends them to every client. */
class OddsBroadcaster {
  private readonly liveOdds: LiveOdds;
  private readonly history: OddsHistory;
  private sentMargins: WeakMap<LcrPosition, number> = new WeakMap();

  constructor(
    game: LcrModel,
    private readonly publish: (update: LcrUpdate) => void,
    onError: (error: unknown) => void,
  ) {
    this.liveOdds = new LiveOdds(() => this.broadcast(), onError);
    this.history = new OddsHistory(game, this.liveOdds);
  }

  /** Starts computing the odds of the game's new position. Call it after the game has changed. */
  refresh(): void {
    this.history.update();
  }

  /** Makes the next broadcast send all the odds again. Call it after the game has been published again. */
  forgetSent(): void {
    this.sentMargins = new WeakMap();
    this.broadcast();
  }

  close(): void {
    this.history.close();
  }

  private broadcast(): void {
    for (const position of this.history.undecidedPositions) {
      const [odds, sentMargin = Infinity] = [this.liveOdds.getOdds(position), this.sentMargins.get(position)];
      if (!odds || odds.margin * MIN_MARGIN_IMPROVEMENT >= sentMargin) continue;
      this.sentMargins.set(position, odds.margin);
      const rounded = { win: odds.win.map(roundProbability), noWinner: roundProbability(odds.noWinner) };
      this.publish({
        position: toPositionKey(position),
        odds: { ...odds, ...rounded, margin: Math.min(1, odds.margin) },
      });
    }
  }
}
