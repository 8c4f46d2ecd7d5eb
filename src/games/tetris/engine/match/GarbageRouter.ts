import type { GarbageCommand } from '../commands';

/** When an attack was sent, and how much of its target's garbage the sender had received by then. */
export interface AttackStamp extends Pick<GarbageCommand, 'acknowledged'> {
  readonly sentAt: number;
}

/** An attack that has been sent to a seat, and has not been delivered yet. */
export interface PendingAttack extends AttackStamp {
  readonly seat: number;
  readonly rows: number;
}

export interface GarbageRouterState {
  /** The undelivered attacks, oldest first. */
  readonly pending: readonly PendingAttack[];
  /** The seat that each seat last attacked. */
  readonly lastTargets: readonly number[];
}

/** A board forfeits the round if it has not taken its garbage after this long. */
const DELIVERY_TIMEOUT_MS = 10_000;

/** The most rows in one garbage command. */
export const MAX_PACKET_ROWS = 100;

/** Splits a packet that is too large for one command. */
function splitPacket(rows: number): number[] {
  return rows > MAX_PACKET_ROWS ? [MAX_PACKET_ROWS, ...splitPacket(rows - MAX_PACKET_ROWS)] : [rows];
}

/** Routes the attacks of one round, and tracks each from the lock that sends it until its target takes it. */
export class GarbageRouter {
  state: GarbageRouterState;

  constructor(seats: number) {
    this.state = { pending: [], lastTargets: Array.from({ length: seats }, (_, seat) => seat) };
  }

  /** The seat with the oldest undelivered attack, and the time at which that seat forfeits. */
  get deadline(): { readonly seat: number; readonly at: number } | undefined {
    const oldest = this.state.pending.at(0);
    return oldest && { seat: oldest.seat, at: oldest.sentAt + DELIVERY_TIMEOUT_MS };
  }

  /** Returns the commands that deliver a seat's pending attacks, oldest first. */
  getPendingCommands(seat: number): GarbageCommand[] {
    return this.state.pending
      .filter((attack) => attack.seat === seat)
      .map(({ rows, acknowledged }) => ({
        garbage: rows,
        ...(acknowledged !== undefined && { acknowledged }),
      }));
  }

  /** Sends the packets of one attack. Each player's attacks go to the surviving opponents in turn. */
  send(from: number, packets: readonly number[], aliveSeats: readonly number[], stamp: AttackStamp): void {
    const { pending, lastTargets } = this.state;
    const opponents = aliveSeats.filter((seat) => seat !== from);
    const seat = opponents.find((opponent) => opponent > lastTargets[from]) ?? opponents.at(0);
    if (seat !== undefined)
      this.state = {
        pending: [...pending, ...packets.flatMap(splitPacket).map((rows) => ({ seat, rows, ...stamp }))],
        lastTargets: lastTargets.with(from, seat),
      };
  }

  /** Removes the seat's oldest pending attack if the command matches it. Returns whether it did. */
  deliver(seat: number, { garbage, acknowledged }: GarbageCommand): boolean {
    const { pending } = this.state;
    const index = pending.findIndex((attack) => attack.seat === seat);
    if (pending[index]?.rows !== garbage || pending[index].acknowledged !== acknowledged) return false;
    this.state = { ...this.state, pending: pending.toSpliced(index, 1) };
    return true;
  }

  /** Drops every pending attack whose target is not one of these seats. */
  keepAttacksOn(aliveSeats: readonly number[]): void {
    const { pending } = this.state;
    if (pending.length > 0)
      this.state = { ...this.state, pending: pending.filter(({ seat }) => aliveSeats.includes(seat)) };
  }
}
