import { Alarm, type Clock } from '../core/clock';
import {
  detectCapabilities,
  type Environment,
  getBackgroundShade,
  type TerminalCapabilities,
} from './capabilities';
import { PROBE_ROW } from './sequences';
import type { TerminalReply } from './TerminalInput';

const QUERIES = { releases: '\x1b[?u', background: '\x1b]11;?\x1b\\', identity: '\x1b[c', cursor: '\x1b[6n' };
/** One glyph of each kind that the screens use. East Asian settings make some or all of them two columns wide. */
const PROBE_GLYPHS = '─█▓·●•→…×';
/** How long to wait for a reply from a terminal that has replied before (`known`), and from one that has not. */
const REPLY_TIMEOUT_MS = { known: 1000, unknown: 500 };

/** Asks the terminal what it can do. Nothing waits for the replies: they correct a first guess as they arrive. */
export class CapabilityProbe {
  capabilities: TerminalCapabilities;
  /** Whether the terminal has confirmed that it supports the kitty keyboard protocol, which reports key releases. */
  reportsReleases: boolean = false;
  private hasReplied: boolean = false;
  private hasMeasuredGlyphs: boolean = false;
  private pendingQueries: number = 0;
  private roundTripCallbacks: (() => void)[] = [];
  private readonly startedAt: number;
  private readonly alarm: Alarm;

  constructor(
    env: Environment,
    private readonly clock: Clock,
    private readonly write: (bytes: string) => void,
  ) {
    this.capabilities = detectCapabilities(env);
    this.startedAt = clock.now();
    this.alarm = new Alarm(clock);
    // Old Linux consoles would print the background query as text.
    const queriesBackground = this.capabilities.colours > 0 && env.TERM !== 'linux';
    this.sendQueries(QUERIES.releases + (queriesBackground ? QUERIES.background : ''));
  }

  /**
   * Asks how wide the glyphs are, on the first call only. This blanks a row, so call it before the first frame that
   * is not ASCII.
   */
  measureGlyphs(): void {
    if (!this.hasMeasuredGlyphs) this.write(`\x1b[${PROBE_ROW}H${PROBE_GLYPHS}${QUERIES.cursor}\r\x1b[K`);
    this.hasMeasuredGlyphs = true;
  }

  /** Records a reply from the terminal, and returns whether the capabilities changed. */
  handleReply(reply: TerminalReply): boolean {
    const { capabilities, reportsReleases } = this;
    this.hasReplied = true;
    if (reply.type === 'releasesSupported') this.reportsReleases = true;
    if (reply.type === 'background' && getBackgroundShade(reply.colour) !== capabilities.background)
      this.capabilities = { ...capabilities, background: getBackgroundShade(reply.colour) };
    if (reply.type === 'cursor' && reply.column > PROBE_GLYPHS.length)
      this.capabilities = { ...capabilities, unicode: false };
    if (reply.type === 'identity' && --this.pendingQueries <= 0) this.finishRoundTrip();
    return capabilities !== this.capabilities || reportsReleases !== this.reportsReleases;
  }

  /** Calls `callback` once the terminal has processed everything that was sent to it, or after a timeout. */
  afterRoundTrip(callback: () => void): void {
    const timeoutMs = this.hasReplied
      ? REPLY_TIMEOUT_MS.known
      : this.startedAt + REPLY_TIMEOUT_MS.unknown - this.clock.now();
    if (timeoutMs <= 0) return callback();
    this.roundTripCallbacks.push(callback);
    this.alarm.set(timeoutMs, () => this.finishRoundTrip());
    this.sendQueries('');
  }

  /**
   * Passes the time of one round trip to `callback`. Does nothing if the terminal does not reply, or another round
   * trip is under way.
   */
  measureRoundTrip(callback: (ms: number) => void): void {
    const sentAt = this.clock.now();
    if (!this.hasReplied || this.roundTripCallbacks.length > 0) return;
    this.afterRoundTrip(() => {
      const ms = this.clock.now() - sentAt;
      if (ms < REPLY_TIMEOUT_MS.known) callback(ms);
    });
  }

  close(): void {
    this.alarm.clear();
  }

  private sendQueries(queries: string): void {
    this.pendingQueries++;
    this.write(queries + QUERIES.identity);
  }

  private finishRoundTrip(): void {
    this.pendingQueries = 0;
    this.alarm.clear();
    for (const callback of this.roundTripCallbacks.splice(0)) callback();
  }
}
