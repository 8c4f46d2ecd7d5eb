import type {
  ClientGameDefinition,
  GameClient,
  GameClientContext,
} from '../../../../rooms/client/GameClient';
import type { LCRCommand } from '../../model/commands';
import { LCRGame } from '../../model/LCRGame';
import type { Odds, OddsSource } from '../../odds/types';
import { lcrRoom } from '../lcrRoom';
import { nameOf, type TableMove, type TableOpening, type TablePost } from '../messages';

/** What has just come: a roll of the room's dice, any other command, or odds alone. */
export type News = 'rolled' | 'played' | 'odds';

/** A guest's copy of the room's table. It has no dice of its own. */
export class TableCopy implements GameClient<TablePost> {
  readonly game: LCRGame;
  readonly odds: OddsSource = {
    follow: () => undefined,
    oddsOf: (position) => this.known.get(nameOf(position)),
    close: () => undefined,
  };
  onNews: (news: News) => void = () => undefined;
  private readonly known: Map<string, Odds> = new Map();
  private seen: number = 0;
  private news: News = 'odds';

  constructor(
    readonly evening: TableOpening,
    private readonly attendance: GameClientContext<TableMove>,
  ) {
    this.game = new LCRGame(evening.table, evening.rulesVersion);
  }

  get realDice(): boolean {
    return this.evening.realDice;
  }

  get isOwnTurn(): boolean {
    return !this.game.isOver && this.game.standing.seat === this.attendance.seat;
  }

  onUpdates(posts: readonly TablePost[], isLatest: boolean): void {
    for (const post of posts) {
      if ('command' in post) this.obey(post.command, post.isRolled);
      else this.learn(post.position, post.odds);
    }
    if (!isLatest) return;
    this.onNews(this.news);
    this.news = 'odds';
  }

  /** Asks the room for it, and gives the game as it will then be. What the rules refuse throws here, at once. */
  play(command: LCRCommand): LCRGame {
    const trial = new LCRGame(this.evening.table, this.evening.rulesVersion);
    trial.restore(this.game.snapshot());
    trial.apply(command);
    this.attendance.send({ play: command, seen: this.seen });
    return trial;
  }

  endEvening(how: 'paid' | 'owing'): void {
    this.attendance.send({ end: how });
  }

  close(): void {}

  private obey(command: LCRCommand, isRolled: boolean | undefined): void {
    this.game.apply(command);
    this.seen++;
    // An empty turn follows the roll that led to it, and is no news of its own.
    if (command !== 'roll' || this.news === 'odds') this.news = isRolled ? 'rolled' : 'played';
  }

  private learn(position: string, odds: Odds): void {
    if (odds.win.length !== position.split(',').length) throw new Error('Odds for another table.');
    if (odds.margin <= (this.known.get(position)?.margin ?? 1)) this.known.set(position, odds);
  }
}

/** The client half of LCR in a room. */
export const lcrClient: ClientGameDefinition<TableOpening, TablePost, TableMove, TableCopy> = {
  ...lcrRoom,
  createClient: (evening, attendance) => new TableCopy(evening, attendance),
};
