import { Alarm, type Clock } from '../core/clock';
import type { TerminalInput } from './TerminalInput';
import { COMMON_TOKENS, decodeUtf8, ESC, readFirstToken } from './tokens';

export const PASTE_START = `${ESC}[200~`;
export const PASTE_END = `${ESC}[201~`;
const MAX_PASTE_BYTES = 30_000;
const MAX_SEQUENCE_BYTES = 4096;
/** How long a lone Esc may take to become a sequence. */
const ESCAPE_TIMEOUT_MS = 30;
/** How long a sequence or a paste that has started may pause before it ends. */
const SEQUENCE_TIMEOUT_MS = 500;

/** Decodes a terminal's bytes into inputs, however the bytes are split across reads. */
export class KeyDecoder {
  private pending: string = '';
  private paste: string | undefined;
  private readonly alarm: Alarm;

  constructor(
    clock: Clock,
    private readonly onInputs: (inputs: TerminalInput[]) => void,
  ) {
    this.alarm = new Alarm(clock);
  }

  write(chunk: Buffer | string): void {
    this.alarm.clear();
    this.pending += (typeof chunk === 'string' ? Buffer.from(chunk) : chunk).toString('latin1');
    const inputs = this.readAll(false);
    if (this.pending || this.paste !== undefined) {
      // Alt with ], P or _ starts like a reply from the terminal, but a reply would not pause at that point.
      const mayBeKey = this.paste === undefined && /^[\]P_]?$/.test(this.pending.replaceAll(ESC, ''));
      this.alarm.set(mayBeKey ? ESCAPE_TIMEOUT_MS : SEQUENCE_TIMEOUT_MS, () => this.onTimeout());
    }
    this.onInputs(inputs);
  }

  close(): void {
    this.alarm.clear();
  }

  private readAll(isFinal: boolean): TerminalInput[] {
    const inputs: TerminalInput[] = [];
    while (
      this.pending &&
      (this.paste === undefined ? this.readToken(inputs, isFinal) : this.readPaste(inputs))
    );
    return inputs;
  }

  /** Reads one token, and returns whether there was one. If not, more bytes are needed. */
  private readToken(inputs: TerminalInput[], isFinal: boolean): boolean {
    const { pending } = this;
    if (pending.startsWith(PASTE_START)) {
      this.paste = '';
      return this.consume(PASTE_START.length);
    }
    const token =
      COMMON_TOKENS.get(pending) ?? readFirstToken(pending, isFinal || pending.length > MAX_SEQUENCE_BYTES);
    if (token?.input) inputs.push(token.input);
    return token !== undefined && this.consume(token.length);
  }

  private readPaste(inputs: TerminalInput[]): boolean {
    const end = this.pending.indexOf(PASTE_END);
    // The last bytes stay pending, because they could be the start of the end marker.
    const length = end >= 0 ? end : Math.max(0, this.pending.length - PASTE_END.length);
    this.paste = (this.paste + this.pending.slice(0, length)).slice(0, MAX_PASTE_BYTES);
    this.consume(length);
    if (end < 0) return false;
    inputs.push({ type: 'paste', text: decodeUtf8(this.paste) });
    this.paste = undefined;
    return this.consume(PASTE_END.length);
  }

  private consume(length: number): true {
    this.pending = this.pending.slice(length);
    return true;
  }

  /** Decodes the pending bytes as they are, because no more have come. A paste without its end marker is dropped. */
  private onTimeout(): void {
    if (this.paste !== undefined) this.pending = '';
    this.paste = undefined;
    this.onInputs(this.readAll(true));
  }
}
