import { writeSync } from 'node:fs';
import type { Writable } from 'node:stream';

/**
 * Writes a frame, and says whether all of it has left the process. It goes straight to the terminal
 * if it can, which spares each key the stream's bookkeeping.
 */
export function send(output: Writable & { fd?: number }, frame: string): boolean {
  let sent = 0;
  try {
    // The Windows console needs the stream, which translates for it.
    if (output.fd !== undefined && output.writableLength === 0 && process.platform !== 'win32')
      sent = writeSync(output.fd, frame);
  } catch {
    // The terminal is full or gone. The stream waits for the one, and reports the other.
  }
  if (sent < Buffer.byteLength(frame)) output.write(Buffer.from(frame).subarray(sent));
  return output.writableLength === 0;
}
