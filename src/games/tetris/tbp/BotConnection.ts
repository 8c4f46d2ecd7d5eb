import { Alarm, type Clock } from '../../../core/clock';
import { describeError } from '../../../core/errors';
import { quoteInput } from '../../../text/text';
import { Child } from './BotProcess';
import { type BotMessage, Forfeit, FROM_BOT, type HostMessage, Lines, readMessage } from './messages';

/** What a bot may print between two of our messages. Its standard error counts towards the characters. */
const MOST_LINES = 1000;
const MOST_CHARACTERS = 10_000_000;
/** Patience runs out a tick at a time, so that a bot is not blamed for time in which this program stood still. */
const TICK = 500;
const TIME_TO_QUIT = 200;
/** As in `/bin/sh: 1: ./bot: not found`. */
const SHELLS_PREFIX = /^\/bin\/sh: ((line )?\d+: )?/;

type Reply<Type> = Extract<BotMessage, { type: Type }>;

interface Wait {
  readonly type: BotMessage['type'];
  readonly seconds: number;
  ticks: number;
  resolve(message: BotMessage): void;
  reject(forfeit: Forfeit): void;
}

/** Messages to and from a bot's process. Whatever goes wrong with it becomes a `Forfeit`, and ends it. */
export class Connection {
  private readonly child: Child;
  private readonly alarm: Alarm;
  private readonly lines = new Lines();
  private printed = { lines: 0, characters: 0 };
  private complaints: string = '';
  /** What has come before it was waited for: one message of each type at most. */
  private inbox: BotMessage[] = [];
  private wait: Wait | undefined;
  private failure: Forfeit | undefined;

  constructor(command: string, clock: Clock) {
    this.alarm = new Alarm(clock);
    this.child = new Child(command);
    const { process } = this.child;
    process.stdout.setEncoding('utf8').on('data', (text: string) => this.read(text));
    process.stderr.setEncoding('utf8').on('data', (text: string) => this.overhear(text));
    process.on('error', (error) => this.fail(`could not be started: ${describeError(error)}`));
    process.on('close', (code, signal) =>
      this.mourn(signal ? `died of ${signal}` : `exited with code ${code}`),
    );
  }

  send(...messages: HostMessage[]): void {
    if (this.failure) return;
    this.printed = { lines: 0, characters: 0 };
    this.child.process.stdin.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
  }

  /** Waits for a message of this type, for so many seconds of the time in which the bot is not frozen. */
  expect<Type extends BotMessage['type']>(type: Type, seconds: number): Promise<Reply<Type>> {
    return new Promise((resolve, reject) => {
      this.wait = { type, seconds, ticks: 0, resolve: resolve as Wait['resolve'], reject };
      this.tick();
      this.settle();
    });
  }

  freeze(): void {
    this.child.freeze();
    this.alarm.clear();
  }

  thaw(): void {
    this.child.thaw();
    this.tick();
  }

  close(): void {
    if (this.failure) return;
    this.send({ type: 'quit' });
    this.child.thaw();
    this.child.process.stdin.end();
    this.failure = new Forfeit('was dismissed');
    this.settle();
    setTimeout(() => this.child.kill(), TIME_TO_QUIT).unref();
  }

  private read(text: string): void {
    if (this.failure) return;
    try {
      const lines = this.lines.add(text);
      for (const line of lines.slice(0, MOST_LINES)) this.hear(readMessage<BotMessage>(line, FROM_BOT));
      this.count(lines.length, text.length);
    } catch (error) {
      this.fail(`broke the protocol: ${describeError(error).replace(/\.$/, '')}`);
    }
  }

  private hear(message: BotMessage | undefined): void {
    if (message?.type === 'error') return this.fail(`refused to play: ${quoteInput(message.reason)}`);
    // A suggestion that was not asked for would be taken for the answer to the next question.
    if (!message || (message.type === 'suggestion' && this.wait?.type !== 'suggestion')) return;
    if (!this.inbox.some(({ type }) => type === message.type)) this.inbox.push(message);
    this.settle();
  }

  private overhear(text: string): void {
    this.complaints = (this.complaints + text).slice(-2000);
    this.count(0, text.length);
  }

  private count(lines: number, characters: number): void {
    const { printed } = this;
    printed.lines += lines;
    printed.characters += characters;
    if (printed.lines > MOST_LINES || printed.characters > MOST_CHARACTERS) this.fail('flooded its output');
  }

  private mourn(how: string): void {
    const lines = this.complaints.split('\n').filter((line) => line.trim() !== '');
    const last = lines.findLast((line) => /error|panic|not found/i.test(line)) ?? lines.at(-1);
    this.fail(last ? `${how}, saying ${quoteInput(last.replace(SHELLS_PREFIX, '').trim())}` : how);
  }

  private tick(): void {
    const { wait } = this;
    if (!wait || this.child.isFrozen) return;
    this.alarm.set(TICK, () => {
      if (++wait.ticks * TICK < 1000 * wait.seconds) this.tick();
      else this.fail(`sent no ${wait.type} message within ${wait.seconds} s`);
    });
  }

  private fail(why: string): void {
    this.failure ??= new Forfeit(why);
    this.child.kill();
    this.settle();
  }

  private settle(): void {
    const { wait, failure } = this;
    const reply = this.inbox.find(({ type }) => type === wait?.type);
    if (!wait || !(reply || failure)) return;
    this.wait = undefined;
    this.inbox = this.inbox.filter((message) => message !== reply);
    this.alarm.clear();
    if (failure) wait.reject(failure);
    else if (reply) wait.resolve(reply);
  }
}
