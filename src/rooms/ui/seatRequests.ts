// Shows the leader the oldest request for a reserved seat, and sends their answer.

import { quoteInput } from '../../text/text';
import type { RoomClient } from '../client/RoomClient';

/** Returns the question for the leader, or undefined if there is none. */
export function describeSeatRequest(client: RoomClient): string | undefined {
  const request = client.seatRequest;
  return (
    request && `Someone without its key asks for the seat of ${quoteInput(request.name)}. Let them in? y or n`
  );
}

export function getSeatRequestHandlers(
  client: RoomClient,
): Record<'letIn' | 'keepOut', (() => void) | false> {
  const request = client.seatRequest;
  const answer = (isLetIn: boolean): (() => void) | false =>
    !!request && (() => client.sendCommand({ do: 'answer', knock: request.id, isLetIn }));
  return { letIn: answer(true), keepOut: answer(false) };
}
