import type {
  ClientGameDefinition,
  GameClient,
  GameClientContext,
} from '../../../../rooms/client/GameClient';
import { getCurrentLedger } from '../../ledger/Evening';
import { formatEveningSummary } from '../../ledger/eveningSummary';
import { getLedgerPayments, type LedgerPayment } from '../../ledger/Ledger';
import { checkAgainstLedger } from '../../ledger/ledgerCommands';
import type { LCRCommand } from '../../model/commands';
import { LcrModel } from '../../model/LcrModel';
import type { Odds, OddsSource } from '../../odds/types';
import {
  type EveningEnding,
  type LcrInitialState,
  type LcrMove,
  lcrRoomGame,
  type LcrUpdate,
  toPositionKey,
} from '../lcrRoomGame';

/** What the latest updates contained: a roll of the room's dice, any other command, or only odds. */
export type LcrChange = 'rolled' | 'played' | 'odds';

/** A client's copy of the room's LCR game. It applies the server's commands, and never rolls dice itself. */
export class LcrClient implements GameClient<LcrUpdate> {
  readonly game: LcrModel;
  readonly odds: OddsSource = {
    setPositions: () => undefined,
    getOdds: (position) => this.oddsByPosition.get(toPositionKey(position)),
    close: () => undefined,
  };
  onChange: (change: LcrChange) => void = () => undefined;
  private readonly oddsByPosition: Map<string, Odds> = new Map();
  private commandCount: number = 0;
  private change: LcrChange = 'odds';
  private isSettled: boolean = false;

  constructor(
    readonly evening: LcrInitialState,
    private readonly context: GameClientContext<LcrMove>,
  ) {
    this.game = new LcrModel(evening.table, evening.rulesVersion);
  }

  get realDice(): boolean {
    return this.evening.realDice;
  }

  get isOwnTurn(): boolean {
    const { isOver, standing, table } = this.game;
    return !isOver && !table.winnersOnly && standing.seat === this.context.seat;
  }

  onUpdates(updates: readonly LcrUpdate[], isLatest: boolean): void {
    for (const update of updates) {
      if ('command' in update) this.applyCommand(update.command, update.isRolled);
      else this.storeOdds(update.position, update.odds);
    }
    if (!isLatest) return;
    this.onChange(this.change);
    this.change = 'odds';
  }

  /**
   * Sends a command to the server, and returns a preview of the game after it. Throws at once if the rules forbid the
   * command.
   */
  play(command: LCRCommand): LcrModel {
    checkAgainstLedger(this.evening, this.game, command);
    const preview = this.game.clone();
    preview.apply(command);
    this.context.send({ play: command, seen: this.commandCount });
    return preview;
  }

  /** Returns the evening's payments. Once the table has settled up, they are all marked as paid. */
  getPayments(): LedgerPayment[] {
    const payments = getLedgerPayments(getCurrentLedger(this.evening, this.game));
    return this.isSettled ? payments.map((payment) => ({ ...payment, paid: payment.amount })) : payments;
  }

  /** Returns the lines of the evening's summary for a chat. */
  formatSummary(): string[] {
    const { evening, game } = this;
    return formatEveningSummary(getCurrentLedger(evening, game), {
      ...evening,
      payments: this.getPayments(),
    });
  }

  endEvening(ending: EveningEnding): void {
    this.context.send({ end: ending });
  }

  close(ending?: string): void {
    this.isSettled = ending === 'paid';
  }

  private applyCommand(command: LCRCommand, isRolled: boolean | undefined): void {
    this.game.apply(command);
    this.commandCount++;
    // A plain `roll` is an empty turn. It follows the roll that led to it, and must not replace that roll as the
    // change.
    if (command !== 'roll' || this.change === 'odds') this.change = isRolled ? 'rolled' : 'played';
  }

  /** Stores the odds of a position, unless more precise odds are already stored. */
  private storeOdds(position: string, odds: Odds): void {
    if (odds.win.length !== position.split(',').length) throw new Error('Odds for another table.');
    if (odds.margin <= (this.oddsByPosition.get(position)?.margin ?? 1))
      this.oddsByPosition.set(position, odds);
  }
}

/** The client half of LCR in a room. */
export const lcrClientDefinition: ClientGameDefinition<LcrInitialState, LcrUpdate, LcrMove, LcrClient> = {
  ...lcrRoomGame,
  createClient: (evening, context) => new LcrClient(evening, context),
};
