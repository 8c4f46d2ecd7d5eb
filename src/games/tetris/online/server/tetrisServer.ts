import { describeError } from '../../../../core/errors';
import { Runner } from '../../../../core/Runner';
import type { RoomGameOptions } from '../../../../rooms/messages';
import { TokenBucket } from '../../../../rooms/rateLimiting';
import { readGameOption } from '../../../../rooms/RoomGame';
import type {
  GameServer,
  GameServerContext,
  SeatedPlayer,
  ServerGameDefinition,
} from '../../../../rooms/server/GameServer';
import { createWorkerBot } from '../../bot/AsyncBot';
import { BotController } from '../../controllers/BotController';
import type { Command } from '../../engine/commands';
import type { MatchEvent } from '../../engine/match/Match';
import type { MatchSetup } from '../../engine/match/matchSetup';
import { RemoteMatch } from '../../engine/match/RemoteMatch';
import { BOT_MATCH_MODE, createMatchSetup, getMode } from '../../modes';
import { OPPONENT_LEVELS } from '../../modes/opponents';
import { RULES_SETTING } from '../../modes/options';
import { LocalSeat, type MatchChannel } from '../client/LocalSeat';
import { isPreciseHandling, PRECISE_HANDLING, withoutPreciseHandling } from '../preciseHandling';
import {
  createRoomMatchReplay,
  ROOM_BOT_SKILL_OPTION,
  ROOM_LEVEL_OPTION,
  ROOM_ROUNDS_OPTION,
  type TetrisInitialState,
  type TetrisMove,
  tetrisRoomGame,
  type TetrisUpdate,
} from '../tetrisRoomGame';

/** Limits each board's log entries, which everyone must replay and store. No human player comes near this rate. */
const ENTRY_RATE_LIMIT = { rate: 150, burst: 3000 };

/**
 * One Tetris match on the server. It replays every board's commands on its own engine, so it computes the attacks
 * itself.
 */
class ServerMatch {
  private readonly initialState: TetrisInitialState;
  private readonly runner: Runner<RemoteMatch>;
  private readonly entryBuckets: readonly TokenBucket[];
  private readonly bots: readonly RoomBot[];
  private readonly vacantSeats: Set<number> = new Set();
  private readonly pendingEvents: MatchEvent[] = [];
  /** The number of log entries published. */
  private publishedCount: number = 0;
  private isBatching: boolean = false;
  private isClosed: boolean = false;

  constructor(
    private readonly context: GameServerContext<TetrisInitialState, TetrisUpdate>,
    setup: MatchSetup,
  ) {
    const { clock } = context;
    const origin = clock.now();
    const hasPreciseHandling = context.isKnownToAll(PRECISE_HANDLING);
    this.initialState = { setup, origin, startedAt: clock.date().toISOString(), hasPreciseHandling };
    this.runner = new Runner(new RemoteMatch(setup, getMode(setup)), clock);
    this.entryBuckets = setup.seats.map(() => new TokenBucket(clock, ENTRY_RATE_LIMIT));
    const onError = (error: unknown): void => context.announce(`A bot has stopped: ${describeError(error)}`);
    this.bots = setup.seats.flatMap(({ bot }, seat) => {
      const channel = { clock, getMatchTime: () => clock.now() - origin, send: this.onMove.bind(this, seat) };
      return bot ? [new RoomBot(this.match, seat, channel, onError)] : [];
    });
    this.runner.addListener((events) => {
      this.pendingEvents.push(...events);
      if (!this.isBatching) this.publish();
    });
    context.publishInitialState(this.initialState);
    this.runner.resume();
    this.publish();
  }

  get match(): RemoteMatch {
    return this.runner.model;
  }

  onMove(seat: number, { round, log }: TetrisMove): void {
    this.runBatch(() => {
      if (round !== this.match.round || !this.match.isInPlay(seat)) return;
      if (!this.entryBuckets[seat].spend(log.length)) return this.runner.apply({ seat, command: 'end' });
      for (const [at, command] of log)
        if (this.match.isInPlay(seat))
          this.runner.apply(
            command ? { seat, command: this.toReplayableCommand(command), at } : { seat, at },
          );
    });
  }

  vacateSeat(seat: number): void {
    this.runBatch(() => void this.vacantSeats.add(seat));
  }

  close(): void {
    this.isClosed = true;
    this.runner.pause();
    for (const bot of this.bots) bot.close();
  }

  /** Returns a player's command in a form that every client which follows this match can replay. */
  private toReplayableCommand(command: Command): Command {
    if (!this.initialState.hasPreciseHandling) return withoutPreciseHandling(command);
    if (isPreciseHandling(command)) this.context.requireFeature(PRECISE_HANDLING);
    return command;
  }

  /** Runs `action`, forfeits any vacant seats, and then publishes all the resulting entries together. */
  private runBatch(action: () => void): void {
    if (this.isClosed) return;
    this.isBatching = true;
    this.runner.catchUp();
    action();
    for (const seat of this.vacantSeats)
      if (this.match.isInPlay(seat)) this.runner.apply({ seat, command: 'end' });
    this.isBatching = false;
    this.publish();
  }

  /** Publishes the new log entries and passes their events to the bots. Saves the match if it is over. */
  private publish(): void {
    const { runner, match, context } = this;
    if (this.isClosed) return;
    const events = this.pendingEvents.splice(0);
    if (events.length > 0) runner.logCurrentTime();
    for (const entry of runner.log.slice(this.publishedCount)) context.publishUpdate(entry);
    this.publishedCount = runner.log.length;
    for (const bot of this.bots) bot.onMatchChange(events);
    if (!match.isOver) return;
    const finishedAt = context.clock.date().toISOString();
    this.close();
    context.store.addFinishedGame(createRoomMatchReplay(this.initialState, match, runner.log, finishedAt));
    context.publishUpdate({ finishedAt });
  }
}

function createSetup(players: readonly SeatedPlayer[], options: RoomGameOptions, seed: number): MatchSetup {
  const [level, skill] = [
    readGameOption(options, ROOM_LEVEL_OPTION),
    readGameOption(options, ROOM_BOT_SKILL_OPTION),
  ];
  const seats = players.map(({ name, kind }) => ({ name, level, ...(kind === 'bot' && { bot: { skill } }) }));
  const [rules, rounds] = [
    readGameOption(options, RULES_SETTING),
    readGameOption(options, ROOM_ROUNDS_OPTION),
  ];
  return { ...createMatchSetup(BOT_MATCH_MODE, seed, { rules, rounds }), seats, remote: true };
}

function createTetrisServer(
  context: GameServerContext<TetrisInitialState, TetrisUpdate>,
): GameServer<TetrisMove> {
  let current: ServerMatch | undefined;
  return {
    get isOver() {
      return current?.match.isOver ?? true;
    },
    start: (players, options) =>
      void (current = new ServerMatch(context, createSetup(players, options, context.newSeed()))),
    onMove: ({ seat }, move) => (seat === undefined ? undefined : current?.onMove(seat, move)),
    vacateSeat: (seat) => current?.vacateSeat(seat),
    close: () => current?.close(),
  };
}

/** The server half of Tetris in a room. */
export const tetrisServerDefinition: ServerGameDefinition<TetrisInitialState, TetrisUpdate, TetrisMove> = {
  ...tetrisRoomGame,
  createServer: createTetrisServer,
};

/** A bot in a room's match. It runs its own board and reports its moves, as a guest does. */
class RoomBot {
  private readonly localSeat: LocalSeat;
  private readonly controller: BotController;

  constructor(match: RemoteMatch, seat: number, channel: MatchChannel, onError: (error: unknown) => void) {
    const level = OPPONENT_LEVELS[(match.setup.seats[seat].bot?.skill ?? 1) - 1];
    this.localSeat = new LocalSeat(match, seat, channel);
    this.controller = new BotController(this.localSeat, createWorkerBot(onError), channel.clock, level);
    this.localSeat.onBoardChange = this.localSeat.onEvents = () => this.controller.onEvents();
  }

  onMatchChange(events: readonly MatchEvent[]): void {
    this.localSeat.onMatchChange(events);
  }

  close(): void {
    this.localSeat.close();
    this.controller.close();
  }
}
