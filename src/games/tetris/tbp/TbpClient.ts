import { Alarm, type Clock } from '../../../core/clock';
import type { Plan } from '../bot/types';
import type { GameState } from '../movegen/GameState';
import { Connection } from './BotConnection';
import { Forfeit, type Move } from './messages';
import { planOf } from './moves';
import { afterPlay, newPiecesIn, type Situation, situationOf, startOf } from './TbpPosition';

const SECONDS_TO_START = 10;
const SECONDS_TO_ANSWER = 5;
/** A bot that has had no time to search has no move either, so it is asked again after these waits. */
const SECOND_CHANCES = [50, 200];

/** The host's side of the protocol. The bot runs only while it has a move to find, and is frozen in between. */
export class OutsideBot {
  /** Settles when the bot can play. */
  readonly ready: Promise<void>;
  private readonly connection: Connection;
  private readonly alarm: Alarm;
  /** The bot's last reply, which it may still owe for a turn that was given up. */
  private reply: Promise<unknown>;
  private turn: number = 0;
  private isCalculating: boolean = false;
  /** Its last move, and what it will believe once that is confirmed. */
  private played: { readonly move: Move; readonly leaves: Situation } | undefined;

  constructor(command: string, clock: Clock) {
    this.connection = new Connection(command, clock);
    this.alarm = new Alarm(clock);
    this.reply = this.ready = this.greet();
    // The next turn reports it.
    this.ready.catch(() => undefined);
  }

  /** Gives the bot `ms` to think. It throws a `Forfeit`; and if `rest` or another turn comes first, it never settles. */
  async move(sight: GameState, ms: number): Promise<Plan> {
    const turn = ++this.turn;
    const inTurn = <T>(work: Promise<T>): Promise<T> =>
      work.finally(() => (turn === this.turn ? undefined : new Promise(() => undefined)));
    const situation = situationOf(sight);
    this.connection.thaw();
    await inTurn(this.reply);
    this.tell(situation);
    for (const wait of [ms, ...SECOND_CHANCES]) {
      await inTurn(new Promise<void>((resolve) => this.alarm.set(wait, resolve)));
      const moves = await inTurn(this.ask());
      if (moves.length === 0) continue;
      this.connection.freeze();
      const { plan, move } = planOf(moves, sight);
      this.played = move && { move, leaves: afterPlay(situation, { ...plan, spin: move.spin }) };
      return plan;
    }
    throw new Forfeit('found no move');
  }

  /** Until the next `move`. */
  rest(): void {
    this.turn++;
    this.alarm.clear();
    this.stop();
    this.connection.freeze();
  }

  close(): void {
    this.rest();
    this.connection.close();
  }

  private async greet(): Promise<void> {
    await this.connection.expect('info', SECONDS_TO_START);
    this.connection.send({ type: 'rules', randomizer: 'seven_bag' });
    await this.connection.expect('ready', SECONDS_TO_START);
    if (this.turn === 0) this.connection.freeze();
  }

  /** There is no message for garbage, so whatever the bot could not foresee takes a new start. */
  private tell(situation: Situation): void {
    const { played, connection } = this;
    const pieces = played && newPiecesIn(situation, played.leaves);
    this.played = undefined;
    if (played && pieces)
      return connection.send(
        { type: 'play', move: played.move },
        ...pieces.map((piece) => ({ type: 'new_piece', piece }) as const),
      );
    this.stop();
    connection.send(startOf(situation));
    this.isCalculating = true;
  }

  private async ask(): Promise<unknown[]> {
    this.connection.send({ type: 'suggest' });
    const reply = this.connection.expect('suggestion', SECONDS_TO_ANSWER);
    this.reply = reply;
    return (await reply).moves;
  }

  private stop(): void {
    if (this.isCalculating) this.connection.send({ type: 'stop' });
    this.isCalculating = false;
    this.played = undefined;
  }
}
