import type { Options } from 'yargs';

/** The declaration of a command and its flags, which the parsers, the help and completion all use. */
export interface Usage {
  readonly name: string;
  readonly positional?: string;
  /** The error message for a command line without the positional argument. */
  readonly missingPositionalMessage?: string;
  readonly describe: string;
  readonly options: Readonly<Record<string, Options>>;
  /** The flags that may be given several times. For any other flag the last value is used, with a warning. */
  readonly repeatable?: readonly string[];
  readonly examples: [command: string, meaning: string][];
}

export const stringFlag = (describe: string): Options => ({ type: 'string', describe });
/** Declares a flag whose value may be several words without quotes. */
export const wordsFlag = (describe: string): Options => ({ type: 'string', array: true, describe });
export const booleanFlag = (describe: string): Options => ({ type: 'boolean', describe });

export const JSON_FLAG = booleanFlag('Print JSON');
export const CSV_FLAG = booleanFlag('Print CSV');
