import { Alarm } from '../../../../core/clock';
import { describeError } from '../../../../core/errors';
import type { GameServerContext, SeatedPlayer } from '../../../../rooms/server/GameServer';
import type { GameSession } from '../../../../storage/GameSession';
import { type Evening, hasOpenAccounts } from '../../ledger/Evening';
import type { LCRCommand } from '../../model/commands';
import { type LCREvent, LcrModel } from '../../model/LcrModel';
import { LiveOdds } from '../../odds/LiveOdds';
import { OddsHistory } from '../../odds/OddsHistory';
import type { LcrPosition } from '../../odds/types';
import { AUTOPLAY_INTERVAL_MS, TableController } from '../../table/TableController';
import { type LcrUpdate, serialiseInitialState, toPositionKey } from '../lcrRoomGame';

/** One LCR game on the server. It publishes each command once the command is on disk, and rolls for the bots. */
export class ServerTable {
  /** The number of commands published. */
  commandCount: number = 0;
  private readonly flow: TableController;
  private readonly oddsBroadcaster: OddsBroadcaster;
  private readonly botAlarm: Alarm;
  private readonly oddsAlarm: Alarm;

  constructor(
    private readonly context: GameServerContext<unknown, LcrUpdate>,
    readonly session: GameSession<Evening, LcrModel>,
    private readonly players: readonly SeatedPlayer[],
  ) {
    const { setup, runner, model } = session;
    const { rulesVersion } = model;
    const table = { ...setup.table, seed: 0, dice: [] };
    context.publishInitialState(
      serialiseInitialState({ ...setup, room: undefined, group: undefined, table, rulesVersion }),
    );
    const replayedGame = new LcrModel(setup.table, rulesVersion);
    for (const [, command] of runner.log)
      if (command) this.publishCommand(command, replayedGame.apply(command));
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
  }

  get game(): LcrModel {
    return this.session.model;
  }

  /** Plays a command. An undo also goes back past the bots' rolls, which the bots would only make again. */
  play(command: LCRCommand): void {
    do this.flow.play(command);
    while (command === 'undo' && this.isBotsTurn && this.game.canUndo);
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
    return !this.game.isOver && this.players[this.game.standing.seat].kind === 'bot';
  }

  private scheduleOddsAndBot(): void {
    // Deferred until the roll has been sent to every screen, because computing odds takes a whole core.
    this.oddsAlarm.set(0, () => this.oddsBroadcaster.refresh());
    if (this.isBotsTurn) this.botAlarm.set(AUTOPLAY_INTERVAL_MS, () => this.playAutomatically());
    else this.botAlarm.clear();
  }

  private publishCommand(command: LCRCommand | undefined, [event]: readonly LCREvent[]): void {
    if (!command || !event) return;
    const faces = command === 'roll' && event.type === 'rolled' ? event.turn.faces.join('') : '';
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
  private readonly sentMargins: WeakMap<LcrPosition, number> = new WeakMap();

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
