import * as v from 'valibot';
import { InputError } from '../../core/errors';
import { truncate } from '../../text/text';
import { generateSecretSeed } from '../codes';
import type { RoomGameOptions } from '../messages';
import { parseMemberName } from '../names';
import { createGameOptions, getGameById, readGameOption } from '../RoomGame';
import type { GameServer, GameServerContext, MoveSender, ServerGameDefinition } from './GameServer';
import { type ClientKind, isPresent, knowsFeature, type Member, type Roster } from './Roster';

/** One game's initial state and updates. The log only grows, so a late or returning client can catch up. */
export class UpdateLog {
  readonly updates: unknown[] = [];
  /** The number of moves received from each member, by member id. */
  readonly moveCounts: Map<number, number> = new Map();
  /** The features that a client must know to follow this game. */
  readonly requiredFeatures: Set<string> = new Set();
  /** How the game was ended, if its server has said so. */
  ending: string | undefined;

  constructor(
    readonly id: number,
    readonly gameId: string,
    readonly initialState: unknown,
    /** The id of the member in each seat. */
    readonly seats: readonly number[],
  ) {}

  findSeat(memberId: number): number | undefined {
    return this.seats.includes(memberId) ? this.seats.indexOf(memberId) : undefined;
  }
}

export interface GameManagerOptions extends Pick<
  GameServerContext,
  'clock' | 'store' | 'roomId' | 'group' | 'newSeed' | 'announce'
> {
  readonly games: readonly ServerGameDefinition[];
  /** Called after each game update, and whenever a game starts or is closed. */
  onChange(): void;
  /** Called after a game has added a member or changed who plays. */
  onSeatingChange(): void;
}

const formatNames = (members: readonly Member[]): string =>
  truncate(members.map(({ name }) => name).join(', '), 60);

/** Selects, starts and stops a room's games, and routes moves to the current game's server. */
export class RoomGameManager {
  selectedGame: ServerGameDefinition;
  /**
   * The log of the current game. It stays after the game is over, until the next game starts or `endGame` is called.
   */
  log: UpdateLog | undefined;
  /** The log before the current log, for a client that was disconnected when that game ended. */
  private previousLog: UpdateLog | undefined;
  private current: { readonly game: ServerGameDefinition; readonly server: GameServer } | undefined;
  /** Each game's server stays alive while another game is played, so that an LCR evening can continue afterwards. */
  private readonly servers: Map<ServerGameDefinition, GameServer> = new Map();
  private readonly optionsByGame: Map<ServerGameDefinition, RoomGameOptions> = new Map();
  private players: readonly Member[] = [];
  /** Starts at random, so that a client never mistakes a reopened room's game for a game that it already has. */
  private nextLogId: number = generateSecretSeed() % 100_000_000;

  constructor(
    private readonly config: GameManagerOptions,
    private readonly roster: Roster,
  ) {
    this.selectedGame = config.games[0];
  }

  get options(): RoomGameOptions {
    return this.getOptions(this.selectedGame);
  }

  get isPlaying(): boolean {
    return this.current?.server.isOver === false;
  }

  get hasStarted(): boolean {
    return this.players.length > 0;
  }

  /** Says which seated players have a client that cannot play with the chosen options, if any do. */
  get outdatedPlayersNotice(): string | undefined {
    const { selectedGame, roster } = this;
    const feature = selectedGame.getRequiredFeature?.(this.options);
    if (!feature || this.isPlaying) return undefined;
    const outdated = roster
      .getPlayersFor(selectedGame)
      .filter((member) => !knowsFeature(member, feature.name));
    if (outdated.length === 0) return undefined;
    return `${formatNames(outdated)} must update lcr-tui, or join with ssh, to play by ${feature.title}.`;
  }

  getOptions(game: ServerGameDefinition): RoomGameOptions {
    return this.optionsByGame.get(game) ?? [];
  }

  findLog(id: number | null | undefined): UpdateLog | undefined {
    return [this.log, this.previousLog].find((log) => log && log.id === id);
  }

  /** Returns `log`, unless the client is a phone and the game needs a terminal. */
  filterLogFor(kind: ClientKind, log: UpdateLog | undefined): UpdateLog | undefined {
    const isWithheld =
      kind === 'phone' && log && !getGameById(this.config.games, log.gameId).allowsLocalPlayers;
    return isWithheld ? undefined : log;
  }

  /** Selects the next game. Any option that is not given keeps its last value. */
  selectGame(id: string, options: RoomGameOptions): void {
    const game = getGameById(this.config.games, id);
    const merged = [...options, ...this.getOptions(game)];
    this.optionsByGame.set(
      game,
      createGameOptions(game, (setting) => readGameOption(merged, setting)),
    );
    this.selectedGame = game;
  }

  /** Starts the selected game. Throws an `InputError` if a game is in progress or the players cannot play it. */
  start(): void {
    const { selectedGame, options, roster, outdatedPlayersNotice } = this;
    const seated = roster.getPlayersFor(selectedGame);
    if (this.isPlaying) throw new InputError('A game is under way. Stop it first.');
    if (seated.length < selectedGame.seats.min)
      throw new InputError(
        `${selectedGame.title} needs ${selectedGame.seats.min} players. Invite a friend, or add a bot.`,
      );
    if (outdatedPlayersNotice) throw new InputError(outdatedPlayersNotice);
    const absentPlayers = this.players.filter(
      (member) => !isPresent(member) && roster.members.includes(member),
    );
    this.startWith(seated, (context) => {
      const server = this.servers.get(selectedGame) ?? selectedGame.createServer(context);
      server.start(seated, options);
      const feature = selectedGame.getRequiredFeature?.(options);
      if (feature) this.log?.requiredFeatures.add(feature.name);
      return server;
    });
    if (absentPlayers.length > 0)
      this.config.announce(`Away, and not in this game: ${formatNames(absentPlayers)}.`);
  }

  /**
   * Starts the selected game with the given players. `startServer` returns its server, which has published the
   * initial state.
   */
  startWith(players: readonly Member[], startServer: (context: GameServerContext) => GameServer): void {
    const game = this.selectedGame;
    this.players = players;
    const server = startServer(this.createContext(game));
    this.servers.set(game, server);
    this.current = { game, server };
    for (const member of this.roster.members) member.isReady = false;
  }

  /** Passes a move to the game's server, unless it is for an earlier game. Returns false if it is malformed. */
  onMove(member: Member, privileges: Omit<MoveSender, 'seat'>, logId: number, move: unknown): boolean {
    const { log, current } = this;
    if (log?.id !== logId || !current) return true;
    const parsed = v.safeParse(current.game.schemas.move, move, { abortEarly: true });
    log.moveCounts.set(member.id, (log.moveCounts.get(member.id) ?? 0) + 1);
    if (parsed.success)
      current.server.onMove({ ...privileges, seat: log.findSeat(member.id) }, parsed.output);
    return parsed.success;
  }

  vacateSeat(member: Member): void {
    const seat = this.log?.findSeat(member.id);
    if (seat !== undefined && this.isPlaying) this.current?.server.vacateSeat(seat);
  }

  endGame(): void {
    if (!this.current) return;
    const { game, server } = this.current;
    this.current = undefined;
    this.servers.delete(game);
    server.close();
    this.setLog(undefined);
  }

  close(): void {
    for (const server of this.servers.values()) server.close();
    this.servers.clear();
    this.current = undefined;
  }

  private createContext(game: ServerGameDefinition): GameServerContext {
    const { config } = this;
    let log: UpdateLog | undefined;
    return {
      ...config,
      publishInitialState: (initialState) => {
        const seats = this.players.map(({ id }) => id);
        this.setLog((log = new UpdateLog(this.nextLogId++, game.id, initialState, seats)));
      },
      publishUpdate(update) {
        log?.updates.push(update);
        config.onChange();
      },
      isKnownToAll: (feature) => this.roster.isKnownToAll(feature),
      requireFeature: (feature) => void log?.requiredFeatures.add(feature),
      addPlayer: (name, seat, after) => this.addPlayer(name, seat, after),
      setWatching: (name, isWatching) => {
        const member = this.roster.findByName(name);
        if (member) member.isWatching = isWatching;
        config.onSeatingChange();
      },
      endGame: (ending) => {
        if (log) log.ending = ending;
        this.endGame();
      },
    };
  }

  private addPlayer(name: string, seat: number, after: string): Member {
    const { roster } = this;
    const member = roster.findByName(name) ?? roster.add(parseMemberName(name), 'local');
    const position = roster.members
      .filter((other) => other !== member)
      .findIndex((other) => other.name === after);
    roster.moveSeat(member, position + 1 - roster.members.indexOf(member));
    this.players = [...this.players.slice(0, seat), member];
    this.config.onSeatingChange();
    return member;
  }

  private setLog(log: UpdateLog | undefined): void {
    this.previousLog = this.log ?? this.previousLog;
    this.log = log;
    this.roster.playerIds = log?.seats ?? [];
    this.config.onChange();
  }
}
