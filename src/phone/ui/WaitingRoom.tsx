import type { JSX } from 'preact';
import type { RoomClient } from '../../rooms/client/RoomClient';
import { formatCount, formatList } from '../../text/format';
import type { PhoneSession } from '../connection/PhoneSession';
import { Avatar } from './Avatar';
import { Dice } from './Dice';
import { StartButton } from './LeaderControls';

function describeWait({ lobby, selection }: RoomClient, isLeading: boolean): string {
  if (!lobby || !selection) return '';
  const { game } = selection;
  if (!game.allowsLocalPlayers) return `${game.title} needs a terminal. Your seat is kept for LCR.`;
  const seated = lobby.members.filter(({ isSeated, kind }) => isSeated && kind !== 'bot').length;
  const missing = (lobby.startsAt ?? 0) - seated;
  if (missing > 0) return `The game starts with ${formatCount(missing, 'more player')}.`;
  const leader = lobby.members.find(({ id }) => id === lobby.leader);
  return isLeading ? 'Start when everyone is in.' : `${leader?.name ?? 'The host'} starts the game.`;
}

/** Shows who is in the room while no game of LCR is on the table. */
export function WaitingRoom({ session }: { session: PhoneSession }): JSX.Element | null {
  const client = session.shownSeat?.client;
  if (!client?.lobby || !client.selection) return null;
  const isForPhones = client.selection.game.allowsLocalPlayers;
  const players = client.lobby.members.filter(({ isSeated }) => isSeated);
  const names = session.seats.flatMap(({ seat }) => seat?.name ?? []);
  return (
    <>
      <section class="waiting">
        <header class="logo">
          <Dice faces={['L', 'C', 'R']} />
          <h1>Welcome, {formatList(names, 'and')}</h1>
          <p role="status">{describeWait(client, session.leadingSeat !== undefined)}</p>
        </header>
        {isForPhones && <StartButton session={session} label="Start the game" />}
      </section>
      {isForPhones && (
        <section class="card">
          <h2>At the table</h2>
          <ul class="rows">
            {players.map(({ id, name }, seat) => (
              <li key={id}>
                <Avatar name={name} seat={seat} />
                <bdi class="grow">{name}</bdi>
              </li>
            ))}
          </ul>
          <p class="note">{client.selection.optionsSummary}.</p>
        </section>
      )}
    </>
  );
}
