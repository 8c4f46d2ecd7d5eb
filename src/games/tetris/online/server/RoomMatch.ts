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
import type { MatchEvent } from '../../engine/match/Match';
import type { MatchSetup } from '../../engine/match/matchSetup';
import { RemoteMatch } from '../../engine/match/RemoteMatch';
import { BOT_MATCH_MODE, getMode } from '../../modes';
import type { MatchMove, MatchOpening, MatchPost } from '../messages';
import { replayOf } from '../replayOf';
import { BOTS, FIRST_TO, GRAVITY, tetrisRoom } from '../tetrisRoom';
import { RoomBot } from './RoomBot';

/** Lines of log, which everyone must play and keep. No hands come near it. */
const MOST_ENTRIES = { rate: 150, burst: 3000 };

/** One match at the room's end. It plays every board's commands on its own engine, and so works out the attacks itself. */
export class RoomMatch {
  private readonly opening: MatchOpening;
  private readonly runner: Runner<RemoteMatch>;
  private readonly allowances: readonly TokenBucket[];
  private readonly bots: readonly RoomBot[];
  private readonly vacant: Set<number> = new Set();
  private readonly untold: MatchEvent[] = [];
  /** How many lines of the log have been told. */
  private told: number = 0;
  private isHearing: boolean = false;
  private isClosed: boolean = false;

  constructor(
    private readonly venue: GameServerContext<MatchOpening, MatchPost>,
    setup: MatchSetup,
  ) {
    const { clock } = venue;
    const origin = clock.now();
    this.opening = { setup, origin, startedAt: clock.date().toISOString() };
    this.runner = new Runner(new RemoteMatch(setup, getMode(setup)), clock);
    this.allowances = setup.seats.map(() => new TokenBucket(clock, MOST_ENTRIES));
    const onError = (error: unknown): void => venue.announce(`A bot has stopped: ${describeError(error)}`);
    this.bots = setup.seats.flatMap(({ bot }, seat) => {
      const outlet = { clock, matchTime: () => clock.now() - origin, send: this.hear.bind(this, seat) };
      return bot ? [new RoomBot(this.match, seat, outlet, onError)] : [];
    });
    this.runner.addListener((events) => {
      this.untold.push(...events);
      if (!this.isHearing) this.tell();
    });
    venue.publishInitialState(this.opening);
    this.runner.resume();
    this.tell();
  }

  get match(): RemoteMatch {
    return this.runner.model;
  }

  hear(seat: number, { round, log }: MatchMove): void {
    this.inOneGo(() => {
      if (round !== this.match.round || !this.isInPlay(seat)) return;
      if (!this.allowances[seat].spend(log.length)) return this.runner.apply({ seat, command: 'end' });
      for (const [at, command] of log)
        if (this.isInPlay(seat)) this.runner.apply(command ? { seat, command, at } : { seat, at });
    });
  }

  vacate(seat: number): void {
    this.inOneGo(() => void this.vacant.add(seat));
  }

  close(): void {
    this.isClosed = true;
    this.runner.pause();
    for (const bot of this.bots) bot.close();
  }

  private isInPlay(seat: number): boolean {
    return !this.match.state.roundResult && !this.match.games[seat].isOver;
  }

  private inOneGo(action: () => void): void {
    if (this.isClosed) return;
    this.isHearing = true;
    this.runner.catchUp();
    action();
    for (const seat of this.vacant) if (this.isInPlay(seat)) this.runner.apply({ seat, command: 'end' });
    this.isHearing = false;
    this.tell();
  }

  private tell(): void {
    const { runner, match, venue } = this;
    if (this.isClosed) return;
    const events = this.untold.splice(0);
    if (events.length > 0) runner.logCurrentTime();
    for (const entry of runner.log.slice(this.told)) venue.publishUpdate(entry);
    this.told = runner.log.length;
    for (const bot of this.bots) bot.follow(events);
    if (!match.isOver) return;
    const finishedAt = venue.clock.date().toISOString();
    this.close();
    venue.store.addFinishedGame(replayOf(this.opening, match, runner.log, finishedAt));
    venue.publishUpdate({ finishedAt });
  }
}

function setupFor(players: readonly SeatedPlayer[], options: RoomGameOptions, seed: number): MatchSetup {
  const [level, skill] = [readGameOption(options, GRAVITY), readGameOption(options, BOTS)];
  const seats = players.map(({ name, kind }) => ({ name, level, ...(kind === 'bot' && { bot: { skill } }) }));
  return { mode: BOT_MATCH_MODE.name, seed, rounds: readGameOption(options, FIRST_TO), seats, remote: true };
}

function refereeAt(venue: GameServerContext<MatchOpening, MatchPost>): GameServer<MatchMove> {
  let playing: RoomMatch | undefined;
  return {
    get isOver() {
      return playing?.match.isOver ?? true;
    },
    start: (players, options) =>
      void (playing = new RoomMatch(venue, setupFor(players, options, venue.newSeed()))),
    onMove: ({ seat }, move) => (seat === undefined ? undefined : playing?.hear(seat, move)),
    vacateSeat: (seat) => playing?.vacate(seat),
    close: () => playing?.close(),
  };
}

/** The server half of Tetris in a room. */
export const tetrisServer: ServerGameDefinition<MatchOpening, MatchPost, MatchMove> = {
  ...tetrisRoom,
  createServer: refereeAt,
};
