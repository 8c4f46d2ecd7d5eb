import type { JSX } from 'preact';
import type { PhoneSession } from '../connection/PhoneSession';
import type { SeatConnection } from '../connection/SeatConnection';

/** Lists the seats that this phone holds, and lets it take another or give one up. */
export function OwnSeats({ session }: { session: PhoneSession }): JSX.Element {
  return (
    <section class="card">
      <h2>On this phone</h2>
      <ul class="rows">
        {session.seats.map((own) => (
          <OwnSeat key={own.seat?.name} own={own} session={session} />
        ))}
      </ul>
      <button onClick={() => session.startAddingSeat()}>Add another player</button>
    </section>
  );
}

function OwnSeat({ own, session }: { own: SeatConnection; session: PhoneSession }): JSX.Element {
  const { client, seat, isOnline } = own;
  const isWatching = client?.me?.isWatching === true;
  const giveUp = (): void => {
    if (confirm(`Remove ${seat?.name} from this phone?`)) session.giveUpSeat(own);
  };
  return (
    <li>
      <div class="grow">
        <b>
          <bdi>{seat?.name}</bdi>
        </b>
        <label class="check">
          <input
            type="checkbox"
            checked={!isWatching}
            disabled={!isOnline}
            onChange={() => client?.send({ type: 'sitOut', isWatching: !isWatching })}
          />
          <span>
            <span class="visually-hidden">{seat?.name}: </span>In the next game
          </span>
        </label>
      </div>
      <button aria-label={`Remove ${seat?.name} from this phone`} disabled={!isOnline} onClick={giveUp}>
        Remove
      </button>
    </li>
  );
}
