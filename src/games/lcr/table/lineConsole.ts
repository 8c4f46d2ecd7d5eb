// The input and output that both kinds of plain mode share.

import { InputError } from '../../../core/errors';
import { formatList } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { formatChipValue, type Stake } from '../ledger/Stake';
import type { LCRCommand } from '../model/commands';
import type { LcrModel } from '../model/LcrModel';
import { toNameKey } from '../model/LcrSetup';
import { countAllChips } from '../model/TableState';

/** The line-based input and output of plain mode. */
export interface LineConsole {
  readonly lines: AsyncIterator<string>;
  /**
   * Whether input must be echoed. A terminal shows what is typed, but a pipe needs the echo to give the same
   * transcript.
   */
  readonly needsEcho: boolean;
  printLine(line: string): void;
  /** Prints a prompt, and leaves the cursor on its line. */
  prompt(text: string): void;
}

/** Prompts for a line, and returns it without the spaces around it. Returns undefined at the end of input. */
export async function askForLine(io: LineConsole): Promise<string | undefined> {
  io.prompt('> ');
  const line = await io.lines.next();
  if (line.done || io.needsEcho) io.printLine(line.done ? '' : line.value);
  return line.done ? undefined : line.value.trim();
}

/** Returns the seat of the player with this name, in any letter case and spacing, or undefined if there is none. */
export function findSeatByName({ table }: LcrModel, typed: string): number | undefined {
  const toKey = (name: string): string => toNameKey(name).replace(/\s+/g, ' ');
  const seat = table.players.findIndex((name) => toKey(name) === toKey(typed));
  return seat < 0 ? undefined : seat;
}

export function createUnknownNameError({ table }: LcrModel, typed: string): InputError {
  return new InputError(
    `Nobody here is called ${quoteInput(typed)}. The players are ${formatList(table.players, 'and')}.`,
  );
}

/** Parses `buy NAME`. Returns undefined for any other line, and throws if nobody has that name. */
export function parseBuyIn(game: LcrModel, line: string): LCRCommand | undefined {
  const name = /^buy\s+(.+)$/i.exec(line)?.[1];
  if (name === undefined) return undefined;
  const seat = findSeatByName(game, name);
  if (seat === undefined) throw createUnknownNameError(game, name);
  return { buy: seat };
}

/** Says what the player in `seat` has just paid to buy in, and what the game is now for. */
export function describeBuyIn({ table, standing }: LcrModel, seat: number, stake: Stake | null): string {
  const [price, prize] = [table.chips, countAllChips(standing)].map((chips) => formatChipValue(chips, stake));
  return `${table.players[seat]} buys in for ${price}. The game is now for ${prize}.`;
}
