import type { Options } from 'yargs';

/** A command and its flags, declared once for the parsers, the help and completion. */
export interface Usage {
  readonly name: string;
  readonly positional?: string;
  /** What to say if that is left out. */
  readonly lacking?: string;
  readonly describe: string;
  readonly options: Readonly<Record<string, Options>>;
  /** The flags that may be given several times. Of any other, the last value counts, with a warning. */
  readonly repeatable?: readonly string[];
  readonly examples: [command: string, meaning: string][];
}

export const text = (describe: string): Options => ({ type: 'string', describe });
export const words = (describe: string): Options => ({ type: 'string', array: true, describe });
export const flag = (describe: string): Options => ({ type: 'boolean', describe });

export const json = flag('Print JSON');
export const csv = flag('Print CSV');
