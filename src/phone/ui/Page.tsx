import type { JSX } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { PhoneSession } from '../connection/PhoneSession';
import { EveningLedger } from './EveningLedger';
import { JoinForm } from './JoinForm';
import { LeaderControls, SeatRequest } from './LeaderControls';
import { OwnSeats } from './OwnSeats';
import { PlayerList } from './PlayerList';
import { PlayScreen } from './PlayScreen';
import { createTableSummary } from './TableSummary';
import { WaitingRoom } from './WaitingRoom';
import { Welcome } from './Welcome';

/** The whole page. It is drawn again whenever the session changes. */
export function Page({ session }: { session: PhoneSession }): JSX.Element {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => void (session.onUpdate = redraw), [session]);
  const { stopReason, newcomer, shownSeat } = session;
  if (stopReason)
    return (
      <Welcome>
        <p role="alert">{stopReason}</p>
        <button class="primary" onClick={() => location.reload()}>
          Try again
        </button>
      </Welcome>
    );
  const client = (newcomer ?? shownSeat)?.client;
  if (!client || (!newcomer && !client.lobby))
    return (
      <Welcome>
        <p role="status">Looking for the table…</p>
      </Welcome>
    );
  return (
    <>
      {newcomer ? <JoinForm session={session} client={client} /> : <RoomScreen session={session} />}
      <StatusBar session={session} />
    </>
  );
}

/** What a phone with a seat shows: the game or the wait for it, and below that the players and the money. */
function RoomScreen({ session }: { session: PhoneSession }): JSX.Element {
  const { client, lcr } = session.shownSeat ?? {};
  const isNextGameLcr = client?.selection?.game.allowsLocalPlayers === true;
  const isAtTable = client?.subscription !== undefined && (isNextGameLcr || client.lobby?.isPlaying);
  const table = lcr && isAtTable ? createTableSummary(lcr, session) : undefined;
  return (
    <main>
      <SeatRequest session={session} />
      {table ? <PlayScreen table={table} session={session} /> : <WaitingRoom session={session} />}
      {table && <PlayerList table={table} />}
      {lcr && <EveningLedger lcr={lcr} />}
      <OwnSeats session={session} />
      <LeaderControls session={session} table={table} />
    </main>
  );
}

/** Says that the room cannot be reached, or else shows its latest notice. */
function StatusBar({ session }: { session: PhoneSession }): JSX.Element {
  const offline = (session.newcomer ? [session.newcomer] : session.seats).find(({ isOnline }) => !isOnline);
  const sessionEnd = offline?.client?.sessionEnd;
  const text = sessionEnd?.cause === 'dismissed' ? sessionEnd.reason : 'Reconnecting…';
  return (
    <div class="status-bar" role="status">
      {offline ? <p class="offline">{text}</p> : session.notice && <p>{session.notice}</p>}
    </div>
  );
}
