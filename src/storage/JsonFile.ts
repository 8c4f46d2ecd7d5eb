import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { describeError, InputError } from '../core/errors';
import type { Schema } from '../core/GameType';
import { parseJson } from '../core/schemas';
import { quoteInput } from '../text/text';
import { MEGABYTE, OWNER_ONLY_MODE, readText, writeAtomically } from './files';
import { withLock } from './lock';

const MAX_FILE_BYTES = 20 * MEGABYTE;

/** Describes one kind of `JsonFile`: its format name, its current version and its content. */
export interface JsonFileSpec<T> {
  readonly format: string;
  readonly version: number;
  readonly schema: Schema<T>;
  /** The content to use while the file does not exist. */
  readonly empty: T;
  /** Whether only the file's owner may read it. */
  readonly isSecret?: boolean;
}

/** A JSON file with a format version. Reading a damaged or newer file throws, so such a file is never overwritten. */
export class JsonFile<T extends object> {
  constructor(
    readonly file: string,
    private readonly spec: JsonFileSpec<T>,
  ) {}

  read(): T {
    const { file, spec } = this;
    if (!existsSync(file)) return spec.empty;
    const value = parseJson(readText(file, MAX_FILE_BYTES));
    const versionSchema = v.object({
      format: v.literal(spec.format),
      version: v.pipe(v.number(), v.minValue(1)),
    });
    if (!v.is(versionSchema, value)) throw this.createDamageError('it cannot be read');
    if (value.version > spec.version)
      throw new InputError(`${file} needs a newer lcr-tui: it uses format ${value.version}.`);
    const parsed = v.safeParse(spec.schema, value, { abortEarly: true });
    if (!parsed.success)
      throw this.createDamageError(`${quoteInput(v.getDotPath(parsed.issues[0]) ?? '')} is wrong`);
    return parsed.output;
  }

  /** Reads the file, applies `edit` and writes the result under one lock, so that no other process loses a change. */
  update(edit: (content: T) => T): void {
    const { format, version, isSecret } = this.spec;
    try {
      withLock(this.file, () => {
        const text = JSON.stringify({ format, version, ...edit(this.read()) }, null, 2);
        writeAtomically(this.file, `${text}\n`, isSecret ? OWNER_ONLY_MODE : undefined);
      });
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(`Cannot write ${this.file}: ${describeError(error)}.`, { cause: error });
    }
  }

  private createDamageError(reason: string): InputError {
    return new InputError(`${this.file} is damaged: ${reason}. Mend it, or move it away.`);
  }
}
