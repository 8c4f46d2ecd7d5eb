import {
  closeSync,
  fstatSync,
  type FSWatcher,
  ftruncateSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  watch,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { getErrorCode } from '../core/errors';
import { getProcessAgeSeconds, readLinuxStatus } from '../core/processes';
import { makeFolder, statFile } from './files';

const getFingerprint = (stats: Stats | undefined): string => `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;

/**
 * The append-only file of a game in play. Its name contains this process's mark, so that no other process takes it.
 * Every method may throw a system error, and can then be retried.
 */
export class Journal {
  /** Called when another program deletes or changes the file, on systems that report it. */
  onDamage: () => void = () => undefined;
  private descriptor: number | undefined;
  private watcher: FSWatcher | undefined;
  private cachedPath: string | undefined;
  private validBytes: number = 0;
  /** The inode, size and change time of the file as this process last left it. */
  private fingerprint: string | undefined;

  constructor(
    private readonly folder: string,
    readonly id: string,
  ) {}

  get file(): string {
    return (this.cachedPath ??= join(this.folder, `${this.id}.${getProcessMark()}.jsonl`));
  }

  get size(): number {
    return this.validBytes;
  }

  get isEmpty(): boolean {
    return this.validBytes === 0;
  }

  /** Whether another program has deleted or changed the file since this process last wrote to it. */
  get isDamaged(): boolean {
    return !this.isEmpty && getFingerprint(statFile(this.file)) !== this.fingerprint;
  }

  /** Continues an existing file whose first `size` bytes are valid. The next write cuts off anything after them. */
  continueFrom(size: number): void {
    this.close();
    this.validBytes = size;
    this.fingerprint = getFingerprint(statFile(this.file));
    if (size > 0) this.startWatching();
  }

  /** Appends text. If that fails partway, none of the text counts as written. */
  append(text: string): void {
    const bytes = Buffer.from(text);
    const descriptor = this.open();
    const end = this.validBytes + bytes.length;
    try {
      for (let written = 0; written < bytes.length;)
        written += writeSync(descriptor, bytes, written, bytes.length - written, this.validBytes + written);
      this.validBytes = end;
    } finally {
      this.fingerprint = getFingerprint(fstatSync(descriptor));
      if (this.validBytes !== end) this.close();
    }
  }

  /**
   * Removes the process mark from the file's name, so that any process can resume the game, and returns the new path.
   * A short game is marked as such in its name.
   */
  release(isShort: boolean = false): string {
    const file = join(this.folder, `${this.id}${isShort ? '.short' : ''}.jsonl`);
    if (this.isEmpty) this.remove();
    else this.moveTo(file);
    return file;
  }

  moveTo(file: string): void {
    this.close();
    makeFolder(dirname(file));
    renameSync(this.file, file);
  }

  remove(): void {
    this.close();
    if (this.cachedPath && statFile(this.file)) rmSync(this.file);
    this.validBytes = 0;
  }

  private open(): number {
    if (this.descriptor === undefined) {
      makeFolder(this.folder);
      // Any existing file is removed first, because it may be read-only.
      if (this.isEmpty) this.remove();
      this.descriptor = openSync(this.file, this.isEmpty ? 'w' : 'r+');
      ftruncateSync(this.descriptor, this.validBytes);
      this.startWatching();
    }
    return this.descriptor;
  }

  private startWatching(): void {
    try {
      this.watcher ??= watch(this.file, { persistent: false }, () => this.isDamaged && this.onDamage());
      this.watcher.removeAllListeners('error').on('error', () => this.onDamage());
    } catch {
      // Without a watcher, damage is noticed at the next save.
    }
  }

  private close(): void {
    this.watcher?.close();
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = this.watcher = undefined;
  }
}

/** Allows for clocks that count whole seconds. */
const CLOCK_TOLERANCE_MS = 2000;

/**
 * Returns the mark that identifies this process in a file name. On Linux it includes the start time, which
 * distinguishes this process from a later process with the same id.
 */
function getProcessMark(): string {
  return `${process.pid}-${readLinuxStatus(process.pid)?.startTicks ?? 0}`;
}

/** Returns whether the process that put `mark` on a file is still running. `changedAt` is the file's last change. */
export function isMarkOwnerAlive(mark: string, changedAt: number): boolean {
  const [pid, startTicks] = [Number(mark.split('-')[0]), mark.split('-')[1]];
  const status = readLinuxStatus(pid);
  if (status) return status.startTicks === startTicks && !status.isZombie;
  if (!processExists(pid)) return false;
  // A process that started after the file's last change is not the owner, but has only reused its id.
  const ageSeconds = getProcessAgeSeconds(pid);
  return ageSeconds === undefined || Date.now() - 1000 * ageSeconds <= changedAt + CLOCK_TOLERANCE_MS;
}

function processExists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return getErrorCode(error) === 'EPERM';
  }
}
