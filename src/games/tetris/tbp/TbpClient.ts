import { Alarm, type Clock } from '../../../core/clock';
import type { MovePlan } from '../bot/Bot';
import type { GameState } from '../movegen/GameState';
import { BotConnection } from './BotConnection';
import { ForfeitError, type TbpMove } from './messages';
import { planSuggestedMove } from './moves';
import { applyPlay, findNewPieces, type TbpPosition, toStartMessage, toTbpPosition } from './TbpPosition';

const SECONDS_TO_START = 10;
const SECONDS_TO_ANSWER = 5;
/** The waits after which a bot that gave no move is asked again. It may simply have had no time to search. */
const RETRY_WAITS_MS = [50, 200];

/**
 * Asks an outside bot for moves over the Tetris Bot Protocol. The bot runs only while it has a move to find, and is
 * suspended in between.
 */
export class TbpClient {
  /** Resolves when the bot can play. */
  readonly ready: Promise<void>;
  private readonly connection: BotConnection;
  private readonly alarm: Alarm;
  /** The bot's last reply, which may still be outstanding for a turn that was cancelled. */
  private lastReply: Promise<unknown>;
  private turn: number = 0;
  private isCalculating: boolean = false;
  /** The bot's last move, and the position that the bot will assume once that move is confirmed. */
  private lastPlay: { readonly move: TbpMove; readonly positionAfter: TbpPosition } | undefined;

  constructor(command: string, clock: Clock) {
    this.connection = new BotConnection(command, clock);
    this.alarm = new Alarm(clock);
    this.lastReply = this.ready = this.handshake();
    // The next call of `move` reports a failed start.
    this.ready.catch(() => undefined);
  }

  /**
   * Gives the bot `ms` to think, and returns its move or rejects with a `ForfeitError`. If `cancel` or another `move`
   * comes first, the promise never settles.
   */
  async move(state: GameState, ms: number): Promise<MovePlan> {
    const turn = ++this.turn;
    const unlessCancelled = <T>(work: Promise<T>): Promise<T> =>
      work.finally(() => (turn === this.turn ? undefined : new Promise(() => undefined)));
    const position = toTbpPosition(state);
    this.connection.resume();
    await unlessCancelled(this.lastReply);
    this.sendPosition(position);
    for (const wait of [ms, ...RETRY_WAITS_MS]) {
      await unlessCancelled(new Promise<void>((resolve) => this.alarm.set(wait, resolve)));
      const moves = await unlessCancelled(this.requestSuggestion());
      if (moves.length === 0) continue;
      this.connection.suspend();
      const { plan, move } = planSuggestedMove(moves, state);
      this.lastPlay = move && { move, positionAfter: applyPlay(position, { ...plan, spin: move.spin }) };
      return plan;
    }
    throw new ForfeitError('found no move');
  }

  /** Abandons the current turn, and suspends the bot until the next `move`. */
  cancel(): void {
    this.turn++;
    this.alarm.clear();
    this.stop();
    this.connection.suspend();
  }

  close(): void {
    this.cancel();
    this.connection.close();
  }

  private async handshake(): Promise<void> {
    await this.connection.expect('info', SECONDS_TO_START);
    this.connection.send({ type: 'rules', randomizer: 'seven_bag' });
    await this.connection.expect('ready', SECONDS_TO_START);
    if (this.turn === 0) this.connection.suspend();
  }

  /**
   * Brings the bot up to date. The protocol has no message for garbage, so any change that the bot could not foresee
   * needs a new `start`.
   */
  private sendPosition(position: TbpPosition): void {
    const { lastPlay, connection } = this;
    const pieces = lastPlay && findNewPieces(position, lastPlay.positionAfter);
    this.lastPlay = undefined;
    if (lastPlay && pieces)
      return connection.send(
        { type: 'play', move: lastPlay.move },
        ...pieces.map((piece) => ({ type: 'new_piece', piece }) as const),
      );
    this.stop();
    connection.send(toStartMessage(position));
    this.isCalculating = true;
  }

  private async requestSuggestion(): Promise<unknown[]> {
    this.connection.send({ type: 'suggest' });
    const lastReply = this.connection.expect('suggestion', SECONDS_TO_ANSWER);
    this.lastReply = lastReply;
    return (await lastReply).moves;
  }

  private stop(): void {
    if (this.isCalculating) this.connection.send({ type: 'stop' });
    this.isCalculating = false;
    this.lastPlay = undefined;
  }
}
