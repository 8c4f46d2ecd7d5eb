/** All that a room will put up with. Times are in milliseconds. */
export const LIMITS = {
  connections: 100,
  /** Guests, players at the host's keyboard and bots together. */
  members: 64,
  /** For each step of connecting that needs no person: the first words, and opening a session after the code. */
  handshake: 20_000,
  /** From the first words until the code is given. A person may be checking the host key meanwhile. */
  login: 120_000,
  /** How long a code waits for its turn behind wrong ones from the same address. */
  codeWait: 60_000,
  /** To give a name, and to be let back into a kept seat. */
  naming: 300_000,
  /** Without a sign of life for this long, a line counts as dropped. */
  silence: 6000,
  /** How long a member who is away, and in no game, is remembered. */
  absence: 300_000,
  guestMessageBytes: 16_000,
  roomMessageBytes: 1_000_000,
  /** Each is so much a second, and so much at once. */
  messages: { rate: 100, burst: 500 },
  keyBytes: { rate: 2000, burst: 6000 },
  lineBytes: { rate: 64_000, burst: 256_000 },
  /** What is typed or pasted into a terminal. Beyond this, the connection is read more slowly. */
  pasteBytes: { rate: 500_000, burst: 2_000_000 },
  /** Beyond these, nobody is dropped: several changes to the lobby, or several keys, share one frame. */
  lobbies: { rate: 10, burst: 100 },
  keyFrames: { rate: 100, burst: 300 },
  /** What may wait in the host's memory for one guest to read it. */
  unreadBytes: 4_000_000,
  terminal: { columns: 250, rows: 80 },
};

export type Limits = typeof LIMITS;
