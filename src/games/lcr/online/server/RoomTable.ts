import { Alarm } from '../../../../core/clock';
import { describeError } from '../../../../core/errors';
import type { GameServerContext, SeatedPlayer } from '../../../../rooms/server/GameServer';
import type { GameSession } from '../../../../storage/GameSession';
import { type Evening, hasOpenAccounts } from '../../ledger/Evening';
import type { LCRCommand } from '../../model/commands';
import { type LCREvent, LCRGame } from '../../model/LCRGame';
import { AUTOPLAY_PACE, TableFlow } from '../../table/TableFlow';
import { openingMessage, type TablePost } from '../messages';
import { OddsCrier } from './OddsCrier';

/** One game of LCR at the room's end. It tells everyone each command once that is on disk, and rolls for the bots. */
export class RoomTable {
  /** How many commands have been told. */
  told: number = 0;
  private readonly flow: TableFlow;
  private readonly crier: OddsCrier;
  private readonly botsTurn: Alarm;
  private readonly oddsDue: Alarm;

  constructor(
    private readonly venue: GameServerContext<unknown, TablePost>,
    readonly session: GameSession<Evening, LCRGame>,
    private readonly players: readonly SeatedPlayer[],
  ) {
    const { setup, runner, model } = session;
    const { rulesVersion } = model;
    const table = { ...setup.table, seed: 0, dice: [] };
    venue.publishInitialState(
      openingMessage({ ...setup, room: undefined, group: undefined, table, rulesVersion }),
    );
    const past = new LCRGame(setup.table, rulesVersion);
    for (const [, command] of runner.log) if (command) this.tell(command, past.apply(command));
    runner.addListener((events) => this.tell(runner.log.findLast(([, command]) => command)?.[1], events));
    this.botsTurn = new Alarm(venue.clock);
    this.oddsDue = new Alarm(venue.clock);
    this.crier = new OddsCrier(
      model,
      (post) => venue.publishUpdate(post),
      (error) => venue.announce(`The odds have stopped: ${describeError(error)}`),
    );
    this.flow = new TableFlow(session, venue.clock, {
      skipsEmptyTurns: true,
      onPlayed: () => this.follow(),
      onMisfit: ({ message }) => venue.announce(message),
    });
    this.follow();
  }

  get game(): LCRGame {
    return this.session.model;
  }

  /** An undo goes back past the bots' rolls, which they would only make again. */
  play(command: LCRCommand): void {
    do this.flow.play(command);
    while (command === 'undo' && this.isBotsTurn && this.game.canUndo);
  }

  /** Rolls, or spends a waiting W on the richest. */
  playOn(): void {
    this.flow.playUnattended();
  }

  /** Stops working on it. Its session is the caller's to close or to follow on from. */
  stop(): void {
    this.botsTurn.clear();
    this.oddsDue.clear();
    this.crier.close();
  }

  close(): void {
    this.stop();
    this.flow.leave(!hasOpenAccounts(this.session.setup, this.game));
  }

  private get isBotsTurn(): boolean {
    return !this.game.isOver && this.players[this.game.standing.seat].kind === 'bot';
  }

  private follow(): void {
    // Once the roll is on every screen, since the odds take a core.
    this.oddsDue.set(0, () => this.crier.follow());
    if (this.isBotsTurn) this.botsTurn.set(AUTOPLAY_PACE, () => this.playOn());
    else this.botsTurn.clear();
  }

  private tell(command: LCRCommand | undefined, [event]: readonly LCREvent[]): void {
    if (!command || !event) return;
    const faces = command === 'roll' && event.type === 'rolled' ? event.turn.faces.join('') : '';
    this.told++;
    this.venue.publishUpdate(faces ? { command: { faces }, isRolled: true } : { command });
  }
}
