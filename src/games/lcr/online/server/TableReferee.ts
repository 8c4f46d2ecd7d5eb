import { InputError } from '../../../../core/errors';
import { requireGameType } from '../../../../core/GameType';
import type { RoomGameOptions } from '../../../../rooms/messages';
import { readGameOption } from '../../../../rooms/RoomGame';
import type {
  GameServer,
  GameServerContext,
  MoveSender,
  SeatedPlayer,
  ServerGameDefinition,
} from '../../../../rooms/server/GameServer';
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
export class TableReferee implements GameServer<TableMove> {
  private table: RoomTable | undefined;

  constructor(private readonly venue: GameServerContext<unknown, TablePost>) {}

  get isOver(): boolean {
    return this.table?.game.isOver ?? true;
  }

  start(players: readonly SeatedPlayer[], options: RoomGameOptions): void {
    const { store } = this.venue;
    const session = store.startSession(store.createReplay(lcrGameType, this.eveningFor(players, options)));
    this.table?.stop();
    if (this.table) session.succeed(this.table.session);
    this.seat(session, players);
  }

  seat(session: GameSession<Evening, LCRGame>, players: readonly SeatedPlayer[]): this {
    this.table = new RoomTable(this.venue, session, players);
    return this;
  }

  onMove(mover: MoveSender, move: TableMove): void {
    const { table } = this;
    if (!table) return;
    if ('end' in move) return this.end(table, mover, move.end === 'paid');
    // It was meant for a table that has since moved on.
    if (move.seen !== table.told && !mover.isHost) return;
    checkMayPlay(mover, move.play, table.session);
    table.play(move.play);
  }

  /** The player leaves the game, as at any table. */
  vacateSeat(seat: number): void {
    const { table } = this;
    if (!table) return;
    while (table.game.victims.length > 0) table.playOn();
    if (!table.game.isOver && !table.game.standing.gone?.includes(seat)) table.play({ leave: seat });
  }

  close(): void {
    this.table?.close();
  }

  private eveningFor(seated: readonly SeatedPlayer[], options: RoomGameOptions): Evening {
    const { table, venue } = this;
    const players = seated.map(({ name }) => name);
    const next = table
      ? nextGame(table.session.setup, table.game, players, readGameOption(options, FIRST_ROLLER))
      : { ...newEvening({ ...DEFAULT_TABLE, players, seed: venue.newSeed() }), room: venue.roomId };
    return withTerms(next, {
      first: next.table.first,
      rules: readGameOption(options, RULES),
      chips: readGameOption(options, STARTING_CHIPS),
      pass: readGameOption(options, PASS),
      realDice: readGameOption(options, DICE),
      stake: parseStake(readGameOption(options, STAKE), usualCurrency(next)),
    });
  }

  /** Only the host's own word goes into the host's book of debts. */
  private end({ session, game }: RoomTable, { isLeader, isHost }: MoveSender, isPaid: boolean): void {
    const { venue } = this;
    const { store } = venue;
    if (!isLeader) throw new InputError('Only the host can end the evening.');
    if (isPaid && isHost) {
      const season = readSeason(store, store.records.list().summaries, () => undefined);
      markPaid(store, tonight(season, session.replay, ledgerOf(session.setup, game)).due, venue.clock.date());
    }
    session.discard();
    venue.endGame();
    venue.announce('The evening has ended.');
  }
}

function checkMayPlay(
  mover: MoveSender,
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
export const lcrServer: ServerGameDefinition<TableOpening, TablePost, TableMove> = {
  ...lcrRoom,
  createServer: (venue) => new TableReferee(venue),
  resume(stored, journal) {
    const replay = requireGameType(stored, lcrGameType);
    return {
      names: replay.setup.table.players,
      createServer: (venue, players) =>
        new TableReferee(venue).seat(venue.store.startSession(replay, journal), players),
    };
  },
};
