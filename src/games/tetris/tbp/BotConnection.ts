import { Alarm, type Clock } from '../../../core/clock';
import { describeError } from '../../../core/errors';
import { quoteInput } from '../../../text/text';
import { BotProcess } from './BotProcess';
import {
  BOT_MESSAGE_SCHEMAS,
  ForfeitError,
  LineSplitter,
  parseTbpMessage,
  type TbpBotMessage,
  type TbpHostMessage,
} from './messages';

/** How much a bot may print between two messages from the host. Its standard error counts towards the characters. */
const MAX_LINES = 1000;
const MAX_CHARACTERS = 10_000_000;
/** A timeout runs in steps of this length, so that a bot is not blamed for time in which this program was stopped. */
const TIMEOUT_STEP_MS = 500;
const QUIT_GRACE_MS = 200;
/** Matches the start of a shell's error, as in `/bin/sh: 1: ./bot: not found`. */
const SHELL_ERROR_PREFIX = /^\/bin\/sh: ((line )?\d+: )?/;

type Reply<Type> = Extract<TbpBotMessage, { type: Type }>;

interface PendingReply {
  readonly type: TbpBotMessage['type'];
  readonly seconds: number;
  ticks: number;
  resolve(message: TbpBotMessage): void;
  reject(forfeit: ForfeitError): void;
}

/** Exchanges messages with a bot's process. Any failure kills the process, and is reported as a `ForfeitError`. */
export class BotConnection {
  private readonly botProcess: BotProcess;
  private readonly alarm: Alarm;
  private readonly lines = new LineSplitter();
  private printed = { lines: 0, characters: 0 };
  private stderrTail: string = '';
  /** The messages that arrived before they were awaited, with at most one of each type. */
  private inbox: TbpBotMessage[] = [];
  private pending: PendingReply | undefined;
  private failure: ForfeitError | undefined;

  constructor(command: string, clock: Clock) {
    this.alarm = new Alarm(clock);
    this.botProcess = new BotProcess(command);
    const { process } = this.botProcess;
    process.stdout.setEncoding('utf8').on('data', (text: string) => this.onStdout(text));
    process.stderr.setEncoding('utf8').on('data', (text: string) => this.onStderr(text));
    process.on('error', (error) => this.fail(`could not be started: ${describeError(error)}`));
    process.on('close', (code, signal) =>
      this.onExit(signal ? `died of ${signal}` : `exited with code ${code}`),
    );
  }

  send(...messages: TbpHostMessage[]): void {
    if (this.failure) return;
    this.printed = { lines: 0, characters: 0 };
    this.botProcess.process.stdin.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
  }

  /** Waits for a message of one type. The timeout counts only the time in which the bot is not suspended. */
  expect<Type extends TbpBotMessage['type']>(type: Type, seconds: number): Promise<Reply<Type>> {
    return new Promise((resolve, reject) => {
      this.pending = { type, seconds, ticks: 0, resolve: resolve as PendingReply['resolve'], reject };
      this.runTimeout();
      this.resolvePending();
    });
  }

  suspend(): void {
    this.botProcess.suspend();
    this.alarm.clear();
  }

  resume(): void {
    this.botProcess.resume();
    this.runTimeout();
  }

  close(): void {
    if (this.failure) return;
    this.send({ type: 'quit' });
    this.botProcess.resume();
    this.botProcess.process.stdin.end();
    this.failure = new ForfeitError('was dismissed');
    this.resolvePending();
    setTimeout(() => this.botProcess.kill(), QUIT_GRACE_MS).unref();
  }

  private onStdout(text: string): void {
    if (this.failure) return;
    try {
      const lines = this.lines.add(text);
      for (const line of lines.slice(0, MAX_LINES))
        this.onMessage(parseTbpMessage<TbpBotMessage>(line, BOT_MESSAGE_SCHEMAS));
      this.countOutput(lines.length, text.length);
    } catch (error) {
      this.fail(`broke the protocol: ${describeError(error).replace(/\.$/, '')}`);
    }
  }

  private onMessage(message: TbpBotMessage | undefined): void {
    if (message?.type === 'error') return this.fail(`refused to play: ${quoteInput(message.reason)}`);
    // Ignore a suggestion that was not asked for, or it would be taken as the answer to the next request.
    if (!message || (message.type === 'suggestion' && this.pending?.type !== 'suggestion')) return;
    if (!this.inbox.some(({ type }) => type === message.type)) this.inbox.push(message);
    this.resolvePending();
  }

  private onStderr(text: string): void {
    this.stderrTail = (this.stderrTail + text).slice(-2000);
    this.countOutput(0, text.length);
  }

  private countOutput(lines: number, characters: number): void {
    const { printed } = this;
    printed.lines += lines;
    printed.characters += characters;
    if (printed.lines > MAX_LINES || printed.characters > MAX_CHARACTERS) this.fail('flooded its output');
  }

  private onExit(cause: string): void {
    const lines = this.stderrTail.split('\n').filter((line) => line.trim() !== '');
    const last = lines.findLast((line) => /error|panic|not found/i.test(line)) ?? lines.at(-1);
    this.fail(last ? `${cause}, saying ${quoteInput(last.replace(SHELL_ERROR_PREFIX, '').trim())}` : cause);
  }

  private runTimeout(): void {
    const { pending } = this;
    if (!pending || this.botProcess.isSuspended) return;
    this.alarm.set(TIMEOUT_STEP_MS, () => {
      if (++pending.ticks * TIMEOUT_STEP_MS < 1000 * pending.seconds) this.runTimeout();
      else this.fail(`sent no ${pending.type} message within ${pending.seconds} s`);
    });
  }

  private fail(reason: string): void {
    this.failure ??= new ForfeitError(reason);
    this.botProcess.kill();
    this.resolvePending();
  }

  private resolvePending(): void {
    const { pending, failure } = this;
    const reply = this.inbox.find(({ type }) => type === pending?.type);
    if (!pending || !(reply || failure)) return;
    this.pending = undefined;
    this.inbox = this.inbox.filter((message) => message !== reply);
    this.alarm.clear();
    if (failure) pending.reject(failure);
    else if (reply) pending.resolve(reply);
  }
}
