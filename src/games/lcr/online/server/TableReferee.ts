import { InputError } from '../../../../core/errors';
import { requireGameType } from '../../../../core/GameType';
import type { Options } from '../../../../rooms/messages';
import { optionIn } from '../../../../rooms/RoomGame';
import type { Mover, Player, Referee, ServerGame, Venue } from '../../../../rooms/server/ServerGame';
import type { GameSession } from '../../../../storage/GameSession';
import { lcrGameType } from '../../gameType';
import { type Evening, ledgerOf, newEvening, nextGame, usualCurrency, withTerms } from '../../ledger/Evening';
import { parseStake } from '../../ledger/Stake';
import type { LCRCommand } from '../../model/commands';
import type { LCRGame } from '../../model/LCRGame';
import { DEFAULT_TABLE } from '../../model/table';
import { markPaid } from '../../season/book';
import { readSeason } from '../../season/stored';
import { tonight } from '../../season/tonight';
import { FIRST_ROLLER, RULES, STARTING_CHIPS } from '../../settings';
import { DICE, PASS, STAKE } from '../../terms';
import { lcrRoom } from '../lcrRoom';
import type { TableMove, TableOpening, TablePost } from '../messages';
import { RoomTable } from './RoomTable';

/** An evening of LCR in a room: who may do what, and how one game leads to the next. */
export class TableReferee implements Referee<TableMove> {
  private table: RoomTable | undefined;

  constructor(private readonly venue: Venue<unknown, TablePost>) {}

  get isOver(): boolean {
    return this.table?.game.isOver ?? true;
  }

  start(players: readonly Player[], options: Options): void {
    const { store } = this.venue;
    const session = store.startSession(store.createReplay(lcrGameType, this.eveningFor(players, options)));
    this.table?.stop();
    if (this.table) session.succeed(this.table.session);
    this.seat(session, players);
  }

  seat(session: GameSession<Evening, LCRGame>, players: readonly Player[]): this {
    this.table = new RoomTable(this.venue, session, players);
    return this;
  }

  hear(mover: Mover, move: TableMove): void {
    const { table } = this;
    if (!table) return;
    if ('end' in move) return this.end(table, mover, move.end === 'paid');
    // It was meant for a table that has since moved on.
    if (move.seen !== table.told && !mover.isHost) return;
    checkMayPlay(mover, move.play, table.session);
    table.play(move.play);
  }

  /** The player leaves the game, as at any table. */
  vacate(seat: number): void {
    const { table } = this;
    if (!table) return;
    while (table.game.victims.length > 0) table.playOn();
    if (!table.game.isOver && !table.game.standing.gone?.includes(seat)) table.play({ leave: seat });
  }

  close(): void {
    this.table?.close();
  }

  private eveningFor(seated: readonly Player[], options: Options): Evening {
    const { table, venue } = this;
    const players = seated.map(({ name }) => name);
    const next = table
      ? nextGame(table.session.setup, table.game, players, optionIn(options, FIRST_ROLLER))
      : { ...newEvening({ ...DEFAULT_TABLE, players, seed: venue.newSeed() }), room: venue.ticket };
    return withTerms(next, {
      first: next.table.first,
      rules: optionIn(options, RULES),
      chips: optionIn(options, STARTING_CHIPS),
      pass: optionIn(options, PASS),
      realDice: optionIn(options, DICE),
      stake: parseStake(optionIn(options, STAKE), usualCurrency(next)),
    });
  }

  /** Only the host's own word goes into the host's book of debts. */
  private end({ session, game }: RoomTable, { isLeader, isHost }: Mover, isPaid: boolean): void {
    const { venue } = this;
    const { store } = venue;
    if (!isLeader) throw new InputError('Only the host can end the evening.');
    if (isPaid && isHost) {
      const season = readSeason(store, store.records.list().summaries, () => undefined);
      markPaid(store, tonight(season, session.replay, ledgerOf(session.setup, game)).due, venue.clock.date());
    }
    session.discard();
    venue.adjourn();
    venue.announce('The evening has ended.');
  }
}

function checkMayPlay(
  mover: Mover,
  command: LCRCommand,
  { model, setup }: GameSession<Evening, LCRGame>,
): void {
  const has = (key: string): boolean => typeof command === 'object' && key in command;
  if (command === 'chance' || has('retype') || (has('faces') && !setup.realDice))
    throw new InputError('The room rolls the dice.');
  if (command === 'roll' && (model.isOver || model.victims.length > 0))
    throw new InputError('There is nothing to roll now.');
  if (mover.isLeader) return;
  if (command !== 'roll' && !has('take')) throw new InputError('Only the host can do that.');
  if (mover.seat !== model.standing.seat) throw new InputError(`It is ${model.currentPlayer.name}'s turn.`);
}

/** The server half of LCR in a room. */
export const lcrServer: ServerGame<TableOpening, TablePost, TableMove> = {
  ...lcrRoom,
  referee: (venue) => new TableReferee(venue),
  resume(stored, journal) {
    const replay = requireGameType(stored, lcrGameType);
    return {
      names: replay.setup.table.players,
      referee: (venue, players) =>
        new TableReferee(venue).seat(venue.store.startSession(replay, journal), players),
    };
  },
};
