import { Alarm, type Clock } from '../core/clock';
import type { Input } from './input';
import { COMMON_TOKENS, decodeUtf8, ESC, firstToken } from './tokens';

export const PASTE_START = `${ESC}[200~`;
export const PASTE_END = `${ESC}[201~`;
const LONGEST_PASTE = 30_000;
const LONGEST_SEQUENCE = 4096;
/** How long a lone Esc waits to become a sequence, and how long a begun one waits for its end. */
const ESCAPE_WAIT = 30;
const SEQUENCE_WAIT = 500;

/** Turns a terminal's bytes into inputs, however they are split across reads. */
export class KeyDecoder {
  private pending: string = '';
  private paste: string | undefined;
  private readonly alarm: Alarm;

  constructor(
    clock: Clock,
    private readonly deliver: (inputs: Input[]) => void,
  ) {
    this.alarm = new Alarm(clock);
  }

  write(chunk: Buffer | string): void {
    this.alarm.clear();
    this.pending += (typeof chunk === 'string' ? Buffer.from(chunk) : chunk).toString('latin1');
    const inputs = this.takeAll(false);
    if (this.pending || this.paste !== undefined) {
      // Alt with ], P or _ starts like an answer, and an answer does not pause there.
      const mayBeKey = this.paste === undefined && /^[\]P_]?$/.test(this.pending.replaceAll(ESC, ''));
      this.alarm.set(mayBeKey ? ESCAPE_WAIT : SEQUENCE_WAIT, () => this.giveUp());
    }
    this.deliver(inputs);
  }

  close(): void {
    this.alarm.clear();
  }

  private takeAll(isFinal: boolean): Input[] {
    const inputs: Input[] = [];
    while (
      this.pending &&
      (this.paste === undefined ? this.takeKey(inputs, isFinal) : this.takePaste(inputs))
    );
    return inputs;
  }

  /** Says whether it took anything; if not, more bytes are needed. */
  private takeKey(inputs: Input[], isFinal: boolean): boolean {
    const { pending } = this;
    if (pending.startsWith(PASTE_START)) {
      this.paste = '';
      return this.skip(PASTE_START.length);
    }
    const token =
      COMMON_TOKENS.get(pending) ?? firstToken(pending, isFinal || pending.length > LONGEST_SEQUENCE);
    if (token?.input) inputs.push(token.input);
    return token !== undefined && this.skip(token.length);
  }

  private takePaste(inputs: Input[]): boolean {
    const end = this.pending.indexOf(PASTE_END);
    // Hold back what could be the start of the end mark.
    const length = end >= 0 ? end : Math.max(0, this.pending.length - PASTE_END.length);
    this.paste = (this.paste + this.pending.slice(0, length)).slice(0, LONGEST_PASTE);
    this.skip(length);
    if (end < 0) return false;
    inputs.push({ type: 'paste', text: decodeUtf8(this.paste) });
    this.paste = undefined;
    return this.skip(PASTE_END.length);
  }

  private skip(length: number): true {
    this.pending = this.pending.slice(length);
    return true;
  }

  /** What has come is all there is. A paste without its end is dropped. */
  private giveUp(): void {
    if (this.paste !== undefined) this.pending = '';
    this.paste = undefined;
    this.deliver(this.takeAll(true));
  }
}
