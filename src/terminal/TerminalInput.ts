import type { Key } from './keys';

/** Red, green and blue, each from 0 to 1. */
export type Rgb = readonly [number, number, number];

/** Anything that a terminal can send to the program. */
export type TerminalInput =
  | { readonly type: 'keypress' | 'keyrelease'; readonly key: Key }
  | { readonly type: 'paste'; readonly text: string }
  /** The left button was pressed (`pointer`), or the mouse moved while it was down (`drag`). */
  | { readonly type: 'pointer' | 'drag'; readonly x: number; readonly y: number }
  | { readonly type: 'wheel'; readonly direction: 'up' | 'down' }
  | { readonly type: 'focusLost' }
  | TerminalReply;

/**
 * A terminal's reply to a query. Replies come in the order of the queries, and every terminal replies with
 * `identity`.
 */
export type TerminalReply =
  | { readonly type: 'releasesSupported' }
  | { readonly type: 'identity' }
  | { readonly type: 'background'; readonly colour: Rgb }
  | { readonly type: 'cursor'; readonly column: number };
