import envPaths from 'env-paths';
import { resolve } from 'node:path';

export interface Folders {
  readonly config: string;
  readonly data: string;
}

export function findFolders(home: string | undefined = process.env.LCR_TUI_HOME): Folders {
  return home ? { config: resolve(home), data: resolve(home) } : envPaths('lcr-tui', { suffix: '' });
}
