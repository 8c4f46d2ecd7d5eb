// Splits a terminal's bytes into inputs. Each string here holds one byte per character, because a legacy mouse report
// is not valid UTF-8.

import { decodeChar, decodeCsi, decodeMouse, decodeOsc, decodeSs3, withAlt } from './sequences';
import type { TerminalInput } from './TerminalInput';

export const ESC = '\x1b';

/** The length in bytes of one sequence or character, and the input that it stands for, if any. */
export interface InputToken {
  readonly length: number;
  readonly input?: TerminalInput;
}

/**
 * Matches a CSI sequence after its Esc. `[[` starts the Linux console's function keys, and rxvt ends some keys with
 * `$`.
 */
const CSI = /^\[(?:(\d+)(\$)|(\[|[ -?]*)([@-Z\\-~]))/;
const SS3 = /^O([\d;]*)([@-~])/;
/** Matches the start of a CSI or SS3 sequence that is unfinished or was broken off. */
const PARTIAL_SEQUENCE = /^(?:\[(?:\[|[ -?]*)|O[\d;]*)/;
/** Matches a reply that is a string. At least two characters are required, which tells a reply from Alt with a key. */
const STRING_REPLY = /^(?:\]\d|P[\d>!=+]|_G)[ -\xff]*/;
const UTF8_CHAR = /^(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})/;
const PARTIAL_UTF8_CHAR = /^[\xc2-\xf4][\x80-\xbf]{0,2}$/;

export function decodeUtf8(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}

/**
 * Returns the first token in `bytes`, or undefined if more bytes could change it. `isFinal` means that no more will
 * come.
 */
export function readFirstToken(bytes: string, isFinal: boolean): InputToken | undefined {
  if (bytes[0] !== ESC) return readCharacter(bytes, isFinal);
  const rest = bytes.slice(1);
  if (!rest) return isFinal ? { length: 1, input: { type: 'keypress', key: decodeChar(ESC) } } : undefined;
  // Alt applies to a single key, so a run of Escs does not nest.
  const token = readAfterEscape(
    rest[0] === ESC && rest[1] === ESC ? ESC : rest,
    isFinal || rest.startsWith(ESC + ESC),
  );
  return token && { ...token, length: 1 + token.length };
}

function readAfterEscape(rest: string, isFinal: boolean): InputToken | undefined {
  if (rest.startsWith('[M')) return readLegacyMouse(rest, isFinal);
  const csi = CSI.exec(rest);
  if (csi) return { length: csi[0].length, input: decodeCsi(csi[1] ?? csi[3], csi[2] ?? csi[4]) };
  const ss3 = SS3.exec(rest);
  if (ss3) return { length: ss3[0].length, input: decodeSs3(ss3[1], ss3[2]) };
  const body = STRING_REPLY.exec(rest)?.[0];
  if (body) return readStringReply(body, rest.slice(body.length), isFinal);

  const partial = PARTIAL_SEQUENCE.exec(rest)?.[0] ?? '';
  if (!isFinal && (partial === rest || /^[\]P_]$/.test(rest))) return undefined;
  if (partial.length > 1) return { length: partial.length };
  const token = readFirstToken(rest, isFinal);
  if (token?.input?.type !== 'keypress') return token;
  return { ...token, input: { type: 'keypress', key: withAlt(token.input.key) } };
}

/** Reads a legacy mouse report: `[M`, and one byte each for the button, the column and the row. */
function readLegacyMouse(rest: string, isFinal: boolean): InputToken | undefined {
  if (rest.length < 5) return isFinal ? { length: rest.length } : undefined;
  return { length: 5, input: decodeMouse([2, 3, 4].map((index) => rest.charCodeAt(index) - 32)) };
}

function readStringReply(body: string, after: string, isFinal: boolean): InputToken | undefined {
  if (!isFinal && (after === '' || after === ESC)) return undefined;
  const end = ['\x07', `${ESC}\\`].find((terminator) => after.startsWith(terminator));
  const input = end && body[0] === ']' ? decodeOsc(body.slice(1)) : undefined;
  return { length: body.length + (end?.length ?? 0), input };
}

/** Reads one character. A byte that is not valid UTF-8 is read as Latin-1. */
function readCharacter(bytes: string, isFinal: boolean): InputToken | undefined {
  const encoded = bytes[0] > '\x7f' ? UTF8_CHAR.exec(bytes)?.[0] : undefined;
  if (!encoded && !isFinal && PARTIAL_UTF8_CHAR.test(bytes)) return undefined;
  const length = encoded?.length ?? (bytes.startsWith('\r\n') ? 2 : 1);
  return { length, input: { type: 'keypress', key: decodeChar(encoded ? decodeUtf8(encoded) : bytes[0]) } };
}

/** The arrow keys, decoded in advance, because most reads during a game hold exactly one arrow key. */
export const COMMON_TOKENS: ReadonlyMap<string, InputToken> = new Map(
  [...'ABCD'].map((letter) => [`${ESC}[${letter}`, { length: 3, input: decodeCsi('', letter) }]),
);
