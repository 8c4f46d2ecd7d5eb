import Program from 'blessed/lib/program';
import Screen from 'blessed/lib/widgets/screen';
import { EventEmitter } from 'node:events';
import type { Writable } from 'node:stream';

// blessed misreads modern terminfo files, and spends a third of a launch compiling even a good one.
// `Terminal` sends the few escapes that every terminal knows, so blessed gets no terminfo at all.
Program.prototype.setupTput = function () {
  this.tput = { unicode: true, numbers: {}, strings: {} };
  this.put = { clear: () => this._write('\x1b[H\x1b[2J') };
};
// Keys are emitted on the screen already decoded, so blessed has no input to parse.
Program.prototype._listenInput = function () {
  const unused = (): void => undefined;
  Object.assign(this.input, { _keypressHandler: unused, _dataHandler: unused });
};
Screen.prototype.enter = function () {
  this.alloc();
};

/** A screen that holds cells, lays out widgets and passes on keys, and leaves the terminal's modes alone. */
export function createScreen(output: Writable): Screen {
  // Inside tmux, blessed would start a process to ask for a version that nothing here needs.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const screen = new Screen({ input: new EventEmitter(), output, fullUnicode: true });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  return screen;
}
