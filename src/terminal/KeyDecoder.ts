import { Alarm, type Clock } from '../core/clock';
import type { Input } from './input';
import { decodeCsi, decodeSs3, keyOf } from './sequences';

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const LONGEST_PASTE = 10_000;
const LONGEST_SEQUENCE = 64;
/** How long a lone Esc waits to become a sequence, and how long a begun one waits for its end. */
const ESCAPE_WAIT = 30;
const SEQUENCE_WAIT = 500;

/** What follows an Esc: a whole sequence, or the start of one. `[[` is the Linux console's function keys. */
const SEQUENCE = /^(?:\[(\[|[0-?]*)[ -/]*([@-Z\\-~])|O([@-~]))/;
const UNFINISHED = /^(?:\[(?:\[|[ -?]*)|O)?$/;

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

  write(chunk: string): void {
    this.alarm.clear();
    this.pending += chunk;
    const inputs: Input[] = [];
    while (this.pending && (this.paste === undefined ? this.takeKey(inputs) : this.takePaste(inputs)));
    if (this.pending || this.paste !== undefined) {
      this.alarm.set(this.pending === ESC && this.paste === undefined ? ESCAPE_WAIT : SEQUENCE_WAIT, () =>
        this.giveUp(),
      );
    }
    this.deliver(inputs);
  }

  close(): void {
    this.alarm.clear();
  }

  /** Says whether it took anything; if not, more bytes are needed. */
  private takeKey(inputs: Input[]): boolean {
    const { pending } = this;
    if (pending.startsWith(PASTE_START)) {
      this.paste = '';
      return this.skip(PASTE_START.length);
    }
    if (pending[0] === ESC) {
      const rest = pending.slice(1, LONGEST_SEQUENCE);
      const match = SEQUENCE.exec(rest);
      if (match) {
        const input = match[3]
          ? decodeSs3(match[3])
          : match[1] === '['
            ? undefined
            : decodeCsi(match[1], match[2]);
        if (input) inputs.push(input);
        return this.skip(1 + match[0].length);
      }
      if (UNFINISHED.test(rest)) return pending.length >= LONGEST_SEQUENCE && this.skip(LONGEST_SEQUENCE);
    }
    const [char] = pending;
    inputs.push({ type: 'keypress', key: keyOf(char) });
    return this.skip(pending.startsWith('\r\n') ? 2 : char.length);
  }

  private takePaste(inputs: Input[]): boolean {
    const end = this.pending.indexOf(PASTE_END);
    // Hold back what could be the start of the end mark.
    const length = end >= 0 ? end : Math.max(0, this.pending.length - PASTE_END.length);
    this.paste = (this.paste + this.pending.slice(0, length)).slice(0, LONGEST_PASTE);
    this.skip(length);
    if (end < 0) return false;
    inputs.push({ type: 'paste', text: this.paste });
    this.paste = undefined;
    return this.skip(PASTE_END.length);
  }

  private skip(length: number): true {
    this.pending = this.pending.slice(length);
    return true;
  }

  /** A lone Esc is the key; any other unfinished sequence is dropped. */
  private giveUp(): void {
    const isEscape = this.pending === ESC && this.paste === undefined;
    this.pending = '';
    this.paste = undefined;
    if (isEscape) this.deliver([{ type: 'keypress', key: keyOf(ESC) }]);
  }
}
