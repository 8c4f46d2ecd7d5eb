import { closeSync, ftruncateSync, openSync, renameSync, rmSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolder } from './files';
import { ownMark } from './owner';

/**
 * The file of a game in play, which only ever grows. Its name carries this process's mark, so no
 * other copy of the program takes it. Every method may throw a system error, and may be tried again.
 */
export class Journal {
  private descriptor: number | undefined;
  private heldAs: string | undefined;
  private whole: number = 0;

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

  /** Takes up an existing file, of which `size` bytes are whole. Anything after them is cut. */
  goOnFrom(size: number): void {
    this.whole = size;
  }

  /** All of `text` counts as written, or none of it. */
  append(text: string): void {
    const bytes = Buffer.from(text);
    const descriptor = this.open();
    try {
      for (let done = 0; done < bytes.length;)
        done += writeSync(descriptor, bytes, done, bytes.length - done, this.whole + done);
    } catch (error) {
      this.close();
      throw error;
    }
    this.whole += bytes.length;
  }

  /** Leaves the game for any copy of the program to resume. */
  release(): void {
    if (this.isEmpty) this.remove();
    else this.moveTo(join(this.folder, `${this.id}.jsonl`));
  }

  moveTo(file: string): void {
    this.close();
    makeFolder(dirname(file));
    renameSync(this.file, file);
  }

  remove(): void {
    this.close();
    if (this.heldAs || !this.isEmpty) rmSync(this.file, { force: true });
  }

  private open(): number {
    if (this.descriptor === undefined) {
      makeFolder(this.folder);
      this.descriptor = openSync(this.file, this.isEmpty ? 'w' : 'r+');
      ftruncateSync(this.descriptor, this.whole);
    }
    return this.descriptor;
  }

  private close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}
