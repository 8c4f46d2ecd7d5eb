// What a phone and the room say over a WebSocket before the room's messages begin. The phone sends the room's code as
// its first message. The room answers with `CODE_ACCEPTED`, or closes the socket with one of `CODE_REFUSALS`.

/** The address of the socket, relative to the page. */
export const SOCKET_PATH = 'socket';

export const CODE_ACCEPTED = 'accepted';

/** The close code for each way in which the room can refuse a code. */
export const CODE_REFUSALS = { wrong: 4001, busy: 4002 };
