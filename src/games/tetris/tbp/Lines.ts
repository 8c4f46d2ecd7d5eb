import { InputError } from '../../../core/errors';

const LONGEST = 1_000_000;

/** Cuts a stream of text into lines. Unlike `readline`, it refuses one that never ends. */
export class Lines {
  private rest: string = '';

  /** The lines that this text completes. */
  add(text: string): string[] {
    const lines = (this.rest + text).split('\n');
    this.rest = lines.pop() ?? '';
    if (this.rest.length > LONGEST) throw new InputError('A line is over a million characters long.');
    return lines;
  }
}
