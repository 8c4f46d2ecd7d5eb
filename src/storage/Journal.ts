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
import { makeFolder, statFile } from './files';
import { ownMark } from './owner';

const stampOf = (stats: Stats | undefined): string => `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;

/**
 * The file of a game in play, which only ever grows. Its name carries this process's mark, so no
 * other copy of the program takes it. Every method may throw a system error, and may be tried again.
 */
export class Journal {
  /** Hears when something else has deleted or changed the file, where the system tells. */
  onHarm: () => void = () => undefined;
  private descriptor: number | undefined;
  private watcher: FSWatcher | undefined;
  private heldAs: string | undefined;
  private whole: number = 0;
  /** The file as this process last left it. */
  private stamp: string | undefined;

  constructor(
    private readonly folder: string,
    readonly id: string,
  ) {}

  get file(): string {
    return (this.heldAs ??= join(this.folder, `${this.id}.${ownMark()}.jsonl`));
  }

  get size(): number {
    return this.whole;
  }

  get isEmpty(): boolean {
    return this.whole === 0;
  }

  get isHarmed(): boolean {
    return !this.isEmpty && stampOf(statFile(this.file)) !== this.stamp;
  }

  /** Takes up an existing file, of which `size` bytes are whole. Anything after them is cut. */
  goOnFrom(size: number): void {
    this.close();
    this.whole = size;
    this.stamp = stampOf(statFile(this.file));
    if (size > 0) this.keepWatch();
  }

  /** All of `text` counts as written, or none of it. */
  append(text: string): void {
    const bytes = Buffer.from(text);
    const descriptor = this.open();
    const end = this.whole + bytes.length;
    try {
      for (let done = 0; done < bytes.length;)
        done += writeSync(descriptor, bytes, done, bytes.length - done, this.whole + done);
      this.whole = end;
    } finally {
      this.stamp = stampOf(fstatSync(descriptor));
      if (this.whole !== end) this.close();
    }
  }

  /** Leaves the game for any copy of the program to resume, and returns where. A short game's name says that it is one. */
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
    if (this.heldAs && statFile(this.file)) rmSync(this.file);
    this.whole = 0;
  }

  private open(): number {
    if (this.descriptor === undefined) {
      makeFolder(this.folder);
      // A new file, because one that is in the way may be read-only.
      if (this.isEmpty) this.remove();
      this.descriptor = openSync(this.file, this.isEmpty ? 'w' : 'r+');
      ftruncateSync(this.descriptor, this.whole);
      this.keepWatch();
    }
    return this.descriptor;
  }

  private keepWatch(): void {
    try {
      this.watcher ??= watch(this.file, { persistent: false }, () => this.isHarmed && this.onHarm());
      this.watcher.removeAllListeners('error').on('error', () => this.onHarm());
    } catch {
      // Then harm is noticed at the next save.
    }
  }

  private close(): void {
    this.watcher?.close();
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = this.watcher = undefined;
  }
}
