import * as v from 'valibot';
import { InputError } from '../../core/errors';
import { truncate } from '../../text/text';
import { secretSeed } from '../code';
import type { Options } from '../messages';
import { gameIn, optionIn, optionsOf } from '../RoomGame';
import { Feed } from './Feed';
import { isPresent, type Member, type Roster } from './Roster';
import type { Mover, Referee, ServerGame, Venue } from './ServerGame';

export interface Premises extends Pick<Venue, 'clock' | 'store' | 'ticket' | 'newSeed' | 'announce'> {
  readonly games: readonly ServerGame[];
  /** Hears of each post, and of each game that begins or goes. */
  onChange(): void;
}

const namesOf = (members: readonly Member[]): string =>
  truncate(members.map(({ name }) => name).join(', '), 60);

/** What a room plays: the game that is chosen, and the one that is on. */
export class Programme {
  chosen: ServerGame;
  feed: Feed | undefined;
  /** Kept for a guest whose line was down when it ended. */
  private lastFeed: Feed | undefined;
  private playing: { readonly game: ServerGame; readonly referee: Referee } | undefined;
  /** Each game's referee stays while another game is played, so that an evening can go on afterwards. */
  private readonly referees: Map<ServerGame, Referee> = new Map();
  private readonly chosenOptions: Map<ServerGame, Options> = new Map();
  private seating: readonly Member[] = [];
  /** From chance, so that a room that was opened again is not taken for the one before. */
  private nextId: number = secretSeed() % 100_000_000;

  constructor(
    private readonly premises: Premises,
    private readonly roster: Roster,
  ) {
    this.chosen = premises.games[0];
  }

  get options(): Options {
    return this.optionsOf(this.chosen);
  }

  get isPlaying(): boolean {
    return this.playing?.referee.isOver === false;
  }

  get hasBegun(): boolean {
    return this.seating.length > 0;
  }

  optionsOf(game: ServerGame): Options {
    return this.chosenOptions.get(game) ?? [];
  }

  feedWith(id: number | null | undefined): Feed | undefined {
    return [this.feed, this.lastFeed].find((feed) => feed && feed.id === id);
  }

  choose(id: string, options: Options): void {
    const game = gameIn(this.premises.games, id);
    const all = [...options, ...this.optionsOf(game)];
    this.chosenOptions.set(
      game,
      optionsOf(game, (setting) => optionIn(all, setting)),
    );
    this.chosen = game;
  }

  start(): void {
    const { chosen, options, roster } = this;
    const seated = roster.seatedFor(chosen);
    if (this.isPlaying) throw new InputError('A game is under way. Stop it first.');
    if (seated.length < chosen.seats.min)
      throw new InputError(
        `${chosen.title} needs ${chosen.seats.min} players. Invite a friend, or add a bot.`,
      );
    const missed = this.seating.filter((member) => !isPresent(member) && roster.members.includes(member));
    this.begin(seated, (venue) => {
      const referee = this.referees.get(chosen) ?? chosen.referee(venue);
      referee.start(seated, options);
      return referee;
    });
    if (missed.length > 0) this.premises.announce(`Away, and not in this game: ${namesOf(missed)}.`);
  }

  /** Seats those members at the chosen game. `open` gives its referee, who has opened it. */
  begin(seating: readonly Member[], open: (venue: Venue) => Referee): void {
    const game = this.chosen;
    this.seating = seating;
    const referee = open(this.venueFor(game));
    this.referees.set(game, referee);
    this.playing = { game, referee };
    for (const member of this.roster.members) member.isReady = false;
  }

  /** Says whether it was a move of that game. One that comes too late for its game is passed over. */
  hear(member: Member, powers: Omit<Mover, 'seat'>, id: number, move: unknown): boolean {
    const { feed, playing } = this;
    if (feed?.id !== id || !playing) return true;
    const parsed = v.safeParse(playing.game.schemas.move, move, { abortEarly: true });
    feed.moves.set(member.id, (feed.moves.get(member.id) ?? 0) + 1);
    if (parsed.success) playing.referee.hear({ ...powers, seat: feed.seatOf(member.id) }, parsed.output);
    return parsed.success;
  }

  vacate(member: Member): void {
    const seat = this.feed?.seatOf(member.id);
    if (seat !== undefined && this.isPlaying) this.playing?.referee.vacate(seat);
  }

  adjourn(): void {
    if (!this.playing) return;
    const { game, referee } = this.playing;
    this.playing = undefined;
    this.referees.delete(game);
    referee.close();
    this.show(undefined);
  }

  close(): void {
    for (const referee of this.referees.values()) referee.close();
    this.referees.clear();
    this.playing = undefined;
  }

  private venueFor(game: ServerGame): Venue {
    const { premises } = this;
    let feed: Feed | undefined;
    return {
      ...premises,
      open: (opening) => {
        const seats = this.seating.map(({ id }) => id);
        this.show((feed = new Feed(this.nextId++, game.id, opening, seats)));
      },
      post(post) {
        feed?.posts.push(post);
        premises.onChange();
      },
      adjourn: () => this.adjourn(),
    };
  }

  private show(feed: Feed | undefined): void {
    this.lastFeed = this.feed ?? this.lastFeed;
    this.feed = feed;
    this.roster.playing = feed?.seats ?? [];
    this.premises.onChange();
  }
}
