import Program from 'blessed/lib/program';
import Screen from 'blessed/lib/widgets/screen';
import type { EventEmitter } from 'node:events';
import type { Writable } from 'node:stream';

// blessed misreads modern terminfo files, and spends a third of a launch compiling even a good one.
// `Terminal` sends the few escapes that every terminal knows, so blessed gets no terminfo at all.
Program.prototype.setupTput = function () {
  this.tput = { unicode: true, numbers: {}, strings: {} };
  this.put = { clear: () => this._write('\x1b[H\x1b[2J') };
};
// Keys arrive already decoded, so blessed's parser is never loaded.
Program.prototype._listenInput = function () {
  const pass = (char: unknown, key: unknown): void => void this.emit('keypress', char, key);
  Object.assign(this.input.on('keypress', pass), { _keypressHandler: pass, _dataHandler: pass });
};
Screen.prototype.enter = function () {
  this.alloc();
};

/** A screen that holds cells, lays out widgets and passes on keys, and leaves the terminal's modes alone. */
export function createScreen(input: EventEmitter, output: Writable): Screen {
  // Inside tmux, blessed would start a process to ask for a version that nothing here needs.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const screen = new Screen({ input, output, fullUnicode: true });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  return screen;
}
