import { Alarm, type Cancel } from '../../../../core/clock';
import { describeError } from '../../../../core/errors';
import type { GameServerContext } from '../../../../rooms/server/GameServer';
import type { GameSession } from '../../../../storage/GameSession';
import { type Evening, getStayingPlayers } from '../../ledger/Evening';
import { isLegacyLedgerComplete } from '../../ledger/moneySchemas';
import type { LCRCommand } from '../../model/commands';
import { type LCREvent, LcrModel } from '../../model/LcrModel';
import { isMoneyEvent } from '../../model/TableState';
import { LiveOdds } from '../../odds/LiveOdds';
import { OddsHistory } from '../../odds/OddsHistory';
import type { LcrPosition } from '../../odds/types';
import { GAME_NIGHT, type LcrUpdate, serialiseInitialState, toPositionKey } from '../lcrRoomGame';

/**
 * Tells a room what happens in one game of LCR, whoever plays it: each command once it is on disk, the odds, and who
 * has left. It never sends the seed.
 */
export class TablePublisher {
  /** The number of commands published. */
  commandCount: number = 0;
  /** Whether each person who has had a seat in this game has left it, as the room was last told. */
  private readonly hasLeft: Map<string, boolean> = new Map();
  private isGameNightRequired: boolean = false;
  private readonly oddsBroadcaster: OddsBroadcaster;
  private readonly oddsAlarm: Alarm;
  private readonly stopListening: Cancel;

  constructor(
    private readonly context: GameServerContext<unknown, LcrUpdate>,
    private readonly session: GameSession<Evening, LcrModel>,
  ) {
    const { runner, model } = session;
    this.oddsAlarm = new Alarm(context.clock);
    this.oddsBroadcaster = new OddsBroadcaster(
      model,
      (update) => context.publishUpdate(update),
      (error) => context.announce(`The odds have stopped: ${describeError(error)}`),
    );
    this.publishGame();
    this.onGameChange();
    this.stopListening = runner.addListener((events) => {
      this.publishCommand(runner.log.findLast(([, command]) => command)?.[1], events);
      this.onGameChange();
    });
  }

  /** Publishes the game from its start once more, which tells each client its seat. */
  publishAgain(): void {
    this.publishGame();
    this.oddsBroadcaster.forgetSent();
  }

  close(): void {
    this.stopListening();
    this.oddsAlarm.clear();
    this.oddsBroadcaster.close();
  }

  private onGameChange(): void {
    this.updateLeavers();
    // Deferred until the roll has been sent to every screen, because computing odds takes a whole core.
    if (!this.session.model.table.winnersOnly) this.oddsAlarm.set(0, () => this.oddsBroadcaster.refresh());
  }

  /** Leaves those who have gone out of the next games, and seats them again if that is undone. */
  private updateLeavers(): void {
    const { model } = this.session;
    const staying = getStayingPlayers(model);
    for (const name of new Set([...this.hasLeft.keys(), ...model.table.players])) {
      const hasLeft = !staying.includes(name);
      if (hasLeft !== (this.hasLeft.get(name) ?? false)) this.context.setWatching(name, hasLeft);
      this.hasLeft.set(name, hasLeft);
    }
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
