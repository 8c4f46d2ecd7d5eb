import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { describeError, InputError } from '../core/errors';
import type { Schema } from '../core/GameType';
import { parseJson } from '../core/schemas';
import { quoteInput } from '../text/text';
import { MEGABYTE, OWNER_ONLY, readText, writeWhole } from './files';
import { withLock } from './lock';

const LARGEST = 20 * MEGABYTE;

export interface DocumentKind<T> {
  readonly format: string;
  readonly version: number;
  readonly schema: Schema<T>;
  /** What it holds before it has a file. */
  readonly empty: T;
  readonly isSecret?: boolean;
}

/** One JSON file with a format version. A damaged or newer one throws, and so is never written over. */
export class Document<T extends object> {
  constructor(
    readonly file: string,
    private readonly kind: DocumentKind<T>,
  ) {}

  read(): T {
    const { file, kind } = this;
    if (!existsSync(file)) return kind.empty;
    const value = parseJson(readText(file, LARGEST));
    const stamp = v.object({ format: v.literal(kind.format), version: v.pipe(v.number(), v.minValue(1)) });
    if (!v.is(stamp, value)) throw this.damaged('it cannot be read');
    if (value.version > kind.version)
      throw new InputError(`${file} needs a newer lcr-tui: it uses format ${value.version}.`);
    const parsed = v.safeParse(kind.schema, value, { abortEarly: true });
    if (!parsed.success) throw this.damaged(`${quoteInput(v.getDotPath(parsed.issues[0]) ?? '')} is wrong`);
    return parsed.output;
  }

  /** Reads afresh and writes under one lock, so that no other copy of the program loses a change. */
  change(edit: (content: T) => T): void {
    const { format, version, isSecret } = this.kind;
    try {
      withLock(this.file, () => {
        const text = JSON.stringify({ format, version, ...edit(this.read()) }, null, 2);
        writeWhole(this.file, `${text}\n`, isSecret ? OWNER_ONLY : undefined);
      });
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(`Cannot write ${this.file}: ${describeError(error)}.`, { cause: error });
    }
  }

  private damaged(why: string): InputError {
    return new InputError(`${this.file} is damaged: ${why}. Mend it, or move it away.`);
  }
}
