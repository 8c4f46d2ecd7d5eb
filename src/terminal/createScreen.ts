import Tput from 'blessed/lib/tput';
import Screen from 'blessed/lib/widgets/screen';
import type { Readable, Writable } from 'node:stream';

// blessed misreads modern terminfo files. With no search path it uses the copy that it ships.
Tput.ipaths = [];

// blessed compiles some 250 capabilities into functions at start-up, and uses about ten.
const compile = Tput.prototype._compile;
Tput.prototype._compile = function (info, key, capability) {
  if (typeof capability !== 'string') return compile.call(this, info, key, capability);
  let compiled: ((parameters: unknown) => string) | undefined;
  return (parameters: unknown): string => {
    compiled ??= compile.call(this, info, key, capability) as (parameters: unknown) => string;
    return compiled.call(this, parameters);
  };
};

export function createScreen(input: Readable, output: Writable): Screen {
  // Inside tmux, blessed would start a process to ask for a version that nothing here needs.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const screen = new Screen({
    input,
    output,
    terminal: 'xterm-256color',
    fullUnicode: true,
    forceUnicode: true,
  });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  return screen;
}
