import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** The folders in which the program keeps its settings, its games and its caches. */
export interface Folders {
  readonly config: string;
  readonly data: string;
  readonly cache: string;
}

/** Returns the system's usual folders for this program, or folders under `home` if that is set. */
export function findFolders(home: string | undefined = process.env.LCR_TUI_HOME): Folders {
  if (!home) return envPaths('lcr-tui', { suffix: '' });
  return { config: resolve(home), data: resolve(home), cache: resolve(home, 'cache') };
}
