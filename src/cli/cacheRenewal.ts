// Makes a new code cache after an install from a tarball or a change of Node, so that later launches are fast again.

import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { findFolders } from '../storage/folders';

/** Returns the folder for the code cache when the package's own folder is not writable. */
export function getUserCacheFolder(): string {
  return findFolders().cache;
}

/**
 * Starts a background process that writes the code cache: beside the bundle if possible, or else in the user's cache
 * folder.
 */
export function renewCodeCache(cacheKey: string): void {
  const folder = [__dirname, getUserCacheFolder()].find(canWriteIn);
  if (!folder) return;
  const { spawn } = require('node:child_process') as typeof import('node:child_process');
  const options = { detached: true, stdio: 'ignore', windowsHide: true } as const;
  // If the process fails, the next launch is slow too, and tries again.
  spawn(process.execPath, [join(__dirname, 'warmUp.js'), cacheKey, folder], options)
    .on('error', () => undefined)
    .unref();
}

function canWriteIn(folder: string): boolean {
  try {
    const { makeFolder } = require('../storage/files') as typeof import('../storage/files');
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
