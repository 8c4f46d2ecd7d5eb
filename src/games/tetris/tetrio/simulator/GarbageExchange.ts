import type { GarbageRules } from '../../engine/rules/RuleSet';
import type { TetrioOptions } from '../options';
import type { GarbageInput } from '../TetrioMatch';
import type { TetrioRandom } from './TetrioRandom';

interface WaitingPacket {
  rows: number;
  /** The frame from which the packet may rise. It is infinite until the server confirms the packet. */
  readyAt: number;
  readonly hole: number | undefined;
}

interface SentPacket {
  readonly number: number;
  rows: number;
}

/** One player's side of the garbage between boards: what waits, what is rising, and what is on its way out. */
export class GarbageExchange {
  /** The opponents to whom attacks go. */
  targets: readonly string[] = [];
  private waiting: WaitingPacket[] = [];
  private queuedRows: number = 0;
  private readonly unconfirmed = new Map<string, WaitingPacket>();
  /** The holes of the rows that a lock has let in, and that have not risen yet. They can still be cancelled. */
  private readonly entering: number[] = [];
  /** For each opponent, the packets that they may not have seen yet. */
  private readonly sent = new Map<string, SentPacket[]>();
  private sentPackets: number = 0;
  private hole: number | undefined;
  /** Whether the hole has moved since the last row, so that it will not move again for the next. */
  private isHoleNew: boolean = false;

  constructor(
    private readonly rules: GarbageRules,
    private readonly options: TetrioOptions,
    private readonly random: TetrioRandom,
  ) {}

  get waitingRows(): number {
    return this.queuedRows + this.entering.length;
  }

  receive(input: GarbageInput): void {
    const room = (this.options.garbageabsolutecap || Infinity) - this.queuedRows;
    const rows = Math.min(this.cancelCrossing(input), room);
    if (rows <= 0) return;
    const packet = { rows, readyAt: Infinity, hole: input.hole };
    this.waiting.push(packet);
    this.queuedRows += rows;
    this.unconfirmed.set(getPacketKey(input), packet);
  }

  confirm(input: GarbageInput): void {
    const packet = this.unconfirmed.get(getPacketKey(input));
    if (packet) packet.readyAt = input.frame + this.options.garbagespeed;
    this.unconfirmed.delete(getPacketKey(input));
  }

  send(rows: number): void {
    for (const target of this.targets) {
      if (!this.sent.has(target)) this.sent.set(target, []);
      this.sent.get(target)?.push({ number: ++this.sentPackets, rows });
    }
  }

  /** Removes some of the waiting rows, oldest first. */
  cancel(rows: number): void {
    let left = rows - this.entering.splice(0, rows).length;
    while (left > 0) {
      const [packet] = this.waiting;
      const cancelled = Math.min(left, packet.rows);
      packet.rows -= cancelled;
      this.queuedRows -= cancelled;
      left -= cancelled;
      if (packet.rows > 0) return;
      this.waiting.shift();
      if (this.options.cancellingMovesHole) this.onPacketEnd();
    }
  }

  /** Lets in up to `maxRows` rows of the packets that have arrived by a frame. */
  admit(frame: number, maxRows: number): void {
    const arrived = this.waiting.filter(({ readyAt }) => readyAt <= frame);
    let left = maxRows;
    for (const packet of arrived) {
      for (; left > 0 && packet.rows > 0; left--, packet.rows--, this.queuedRows--)
        this.entering.push(packet.hole ?? this.drawRowHole());
      if (packet.rows === 0) this.onPacketEnd();
    }
    const travelling = this.waiting.filter(({ readyAt }) => readyAt > frame);
    this.waiting = [...arrived.filter(({ rows }) => rows > 0), ...travelling];
  }

  /** Returns the holes of up to `count` of the rows that were let in, which now rise. */
  takeEntering(count: number): number[] {
    return this.entering.splice(0, count);
  }

  /** Cancels a packet against those that crossed it on the way, and returns the rows that are left of it. */
  private cancelCrossing({ sender, rows, acknowledged = Infinity }: GarbageInput): number {
    if (!this.rules.cancelsCrossing) return rows;
    const unseen = (this.sent.get(sender) ?? []).filter(({ number }) => number > acknowledged);
    this.sent.set(sender, unseen);
    let left = rows;
    for (const packet of unseen) {
      const cancelled = Math.min(left, packet.rows);
      packet.rows -= cancelled;
      left -= cancelled;
    }
    return left;
  }

  private drawRowHole(): number {
    const moves = this.hole === undefined || this.random.next() < this.options.messiness_inner;
    const hole = this.hole === undefined || (moves && !this.isHoleNew) ? this.moveHole() : this.hole;
    this.isHoleNew = false;
    return hole;
  }

  private onPacketEnd(): void {
    if (this.random.next() >= this.options.messiness_change) return;
    this.moveHole();
    this.isHoleNew = this.options.cancellingMovesHole;
  }

  private moveHole(): number {
    const { boardwidth, messiness_nosame: mustDiffer } = this.options;
    const avoided = mustDiffer ? this.hole : undefined;
    const drawn = this.random.below(avoided === undefined ? boardwidth : boardwidth - 1);
    this.hole = drawn < (avoided ?? Infinity) ? drawn : drawn + 1;
    return this.hole;
  }
}

function getPacketKey({ sender, packet }: GarbageInput): string {
  return `${sender} ${packet}`;
}
