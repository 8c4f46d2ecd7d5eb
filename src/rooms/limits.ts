/** The limits and timeouts that protect a room from faulty or hostile clients. */
export const ROOM_LIMITS = {
  connections: 100,
  /** The maximum number of guests, players at the host's keyboard and bots, all together. */
  members: 64,
  /** The time for each automatic step of connecting: the protocol greeting, and opening a session after the code. */
  handshakeMs: 20_000,
  /** The time from the greeting until the code is given. A person may be checking the host key meanwhile. */
  loginMs: 120_000,
  /** The longest that a code waits to be checked behind wrong codes from the same address. */
  codeWaitMs: 60_000,
  /** The time to enter a name, including any wait to be let back into a reserved seat. */
  nameEntryMs: 300_000,
  /** A connection that is silent for this long counts as dropped. */
  silenceMs: 6000,
  /** How long a member who is away stays in the room, unless they have a seat in the latest game. */
  absenceMs: 300_000,
  guestMessageBytes: 16_000,
  roomMessageBytes: 1_000_000,
  /** Messages from one guest. Each rate here is per second, and `burst` is the most that may come at once. */
  messages: { rate: 100, burst: 500 },
  keyBytes: { rate: 2000, burst: 6000 },
  connectionBytes: { rate: 64_000, burst: 256_000 },
  /** Bytes typed or pasted into a terminal. Beyond this rate, the connection is read more slowly. */
  pasteBytes: { rate: 500_000, burst: 2_000_000 },
  /**
   * The rates of lobby changes and of frames drawn for keys. Beyond them, changes share a frame and nobody is
   * dropped.
   */
  lobbyUpdates: { rate: 10, burst: 100 },
  keyFrames: { rate: 100, burst: 300 },
  /** The most output that may wait in the host's memory for one guest to read it. */
  unreadBytes: 4_000_000,
  terminal: { columns: 250, rows: 80 },
};

export type RoomLimits = typeof ROOM_LIMITS;
