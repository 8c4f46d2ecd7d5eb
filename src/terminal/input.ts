export interface Key {
  /** Such as `x`, `?`, `left`, `space` or `ctrl-c`. Letters are lower case, so Caps Lock changes nothing. */
  readonly name: string;
  /** What it types into a text field, if anything. */
  readonly text?: string;
  /** Only terminals that report releases can tell. */
  readonly isRepeat?: boolean;
}

/** Everything that a terminal can tell the program. */
export type Input =
  | { readonly type: 'keypress' | 'keyrelease'; readonly key: Key }
  | { readonly type: 'paste'; readonly text: string }
  | { readonly type: 'pointer'; readonly x: number; readonly y: number }
  | { readonly type: 'wheel'; readonly direction: 'up' | 'down' }
  | { readonly type: 'focusLost' | 'releasesSupported' };
