import { InputError } from '../../../../core/errors';
import { playToEnd, requireGameType } from '../../../../core/GameType';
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
import {
  createEvening,
  createNextGame,
  type Evening,
  getCurrentLedger,
  getDefaultCurrency,
  withTableOptions,
} from '../../ledger/Evening';
import { parseStake } from '../../ledger/Stake';
import type { LcrModel } from '../../model/LcrModel';
import { DEFAULT_LCR_SETUP } from '../../model/LcrSetup';
import { getEveningAccounts } from '../../season/EveningAccounts';
import { markPaid } from '../../season/payments';
import { readSeason } from '../../season/seasonRecords';
import { FIRST_ROLLER_SETTING, HOUSE_RULE_SETTING, STARTING_CHIPS_SETTING } from '../../settings';
import {
  BUY_INS_SETTING,
  CASH_SETTING,
  PASS_DIRECTION_SETTING,
  REAL_DICE_SETTING,
  STAKE_SETTING,
  WINNERS_ONLY_SETTING,
} from '../../tableOptions';
import {
  type EveningEnding,
  type LcrInitialState,
  type LcrMove,
  lcrRoomGame,
  type LcrUpdate,
} from '../lcrRoomGame';
import { checkMayPlay, isStale } from './moveChecks';
import { ServerTable } from './ServerTable';

/** Runs an evening of LCR in a room. It checks who may play each command, and carries the ledger from game to game. */
export class LcrServer implements GameServer<LcrMove> {
  private table: ServerTable | undefined;

  constructor(private readonly context: GameServerContext<unknown, LcrUpdate>) {}

  get isOver(): boolean {
    return this.table?.game.isOver ?? true;
  }

  start(players: readonly SeatedPlayer[], options: RoomGameOptions): void {
    const { store } = this.context;
    const session = store.startSession(store.createReplay(lcrGameType, this.createEvening(players, options)));
    this.table?.stop();
    if (this.table) session.supersede(this.table.session);
    this.openTable(session, players);
  }

  /** Starts serving a new or resumed session. */
  openTable(session: GameSession<Evening, LcrModel>, players: readonly SeatedPlayer[]): this {
    this.table = new ServerTable(this.context, session, players);
    return this;
  }

  onMove(sender: MoveSender, move: LcrMove): void {
    const { table } = this;
    if (!table) return;
    if ('end' in move) return this.endEvening(table, sender, move.end);
    if (isStale(sender, move.seen, table.publisher)) return;
    checkMayPlay(sender, move.play, table.session);
    table.play(move.play);
  }

  /** Makes the player leave the game, after resolving any pending wilds. */
  vacateSeat(seat: number): void {
    const { table } = this;
    if (!table) return;
    while (table.game.victims.length > 0) table.playAutomatically();
    if (!table.game.isOver && !table.game.standing.gone?.includes(seat)) table.play({ leave: seat });
  }

  close(): void {
    this.table?.close();
  }

  private createEvening(seated: readonly SeatedPlayer[], options: RoomGameOptions): Evening {
    const { table, context } = this;
    const players = seated.map(({ name }) => name);
    const next = table
      ? createNextGame(
          table.session.setup,
          table.game,
          players,
          readGameOption(options, FIRST_ROLLER_SETTING),
        )
      : {
          ...createEvening({ ...DEFAULT_LCR_SETUP, players, seed: context.newSeed() }),
          room: context.roomId,
          group: context.group?.name,
        };
    return withTableOptions(next, {
      first: next.table.first,
      rules: readGameOption(options, HOUSE_RULE_SETTING),
      chips: readGameOption(options, STARTING_CHIPS_SETTING),
      pass: readGameOption(options, PASS_DIRECTION_SETTING),
      realDice: readGameOption(options, REAL_DICE_SETTING),
      winnersOnly: readGameOption(options, WINNERS_ONLY_SETTING),
      cash: readGameOption(options, CASH_SETTING),
      buyIns: readGameOption(options, BUY_INS_SETTING),
      stake: parseStake(readGameOption(options, STAKE_SETTING), getDefaultCurrency(next)),
    });
  }

  /**
   * Ends the evening. Debts are marked as paid only at the host's request, because they are stored in the host's
   * files.
   */
  private endEvening(
    { session, game }: ServerTable,
    { isLeader, isHost }: MoveSender,
    ending: EveningEnding,
  ): void {
    const { context } = this;
    const { store } = context;
    if (!isLeader) throw new InputError('Only the host can end the evening.');
    if (ending === 'paid' && isHost) {
      const season = readSeason(store, store.records.list().summaries, () => undefined);
      markPaid(
        store,
        season,
        getEveningAccounts(season, session.replay, getCurrentLedger(session.setup, game)).due,
        context.clock.date(),
      );
    }
    session.discard();
    context.endGame(ending);
    context.announce('The evening has ended.');
  }
}

/** The server half of LCR in a room. */
export const lcrServerDefinition: ServerGameDefinition<LcrInitialState, LcrUpdate, LcrMove> = {
  ...lcrRoomGame,
  createServer: (context) => new LcrServer(context),
  resume(stored, journal) {
    const replay = requireGameType(stored, lcrGameType);
    return {
      names: playToEnd(replay).table.players,
      createServer: (context, players) =>
        new LcrServer(context).openTable(context.store.startSession(replay, journal), players),
    };
  },
};
