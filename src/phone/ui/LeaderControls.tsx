// The host's controls. A phone has them only in a room where nobody is at a terminal.

import type { JSX } from 'preact';
import { findBuyInRefusal } from '../../games/lcr/model/buyIns';
import { getHouseRules } from '../../games/lcr/model/houseRules';
import { getOccupiedSeats } from '../../games/lcr/model/TableState';
import { isMemberConnected } from '../../rooms/messages';
import type { PhoneSession } from '../connection/PhoneSession';
import type { SeatConnection } from '../connection/SeatConnection';
import type { TableSummary } from './TableSummary';
import { TurnControls } from './TurnControls';
import { useTapGuard } from './useTapGuard';

export function StartButton(props: {
  session: PhoneSession;
  label: string;
  isLocked?: boolean;
}): JSX.Element | null {
  const { session, label, isLocked = false } = props;
  const client = session.leadingSeat?.client;
  const tapGuard = useTapGuard();
  if (!client?.lobby || !client.selection) return null;
  const hasTooFew =
    client.lobby.members.filter(({ isSeated }) => isSeated).length < client.selection.game.seats.min;
  const isDisabled = isLocked || hasTooFew;
  const start = (): void => client.sendCommand({ do: 'start' });
  return (
    <button class="primary roll" aria-disabled={isDisabled} onClick={() => isDisabled || tapGuard.run(start)}>
      {label}
    </button>
  );
}

/** Asks the leader about the oldest request for a seat that another device holds. */
export function SeatRequest({ session }: { session: PhoneSession }): JSX.Element | null {
  const client = session.leadingSeat?.client;
  const request = client?.seatRequest;
  if (!client || !request) return null;
  const answer = (isLetIn: boolean) => (): void =>
    client.sendCommand({ do: 'answer', knock: request.id, isLetIn });
  return (
    <section class="card seat-request" role="alert">
      <p>Another device asks for the seat of {request.name}.</p>
      <div class="name-grid">
        <button onClick={answer(true)}>Let them in</button>
        <button onClick={answer(false)}>Keep them out</button>
      </div>
    </section>
  );
}

export function LeaderControls(props: {
  session: PhoneSession;
  table: TableSummary | undefined;
}): JSX.Element | null {
  const { session, table } = props;
  const leader = session.leadingSeat;
  const client = leader?.client;
  if (!leader || !client?.lobby) return null;
  const absentMembers = client.lobby.members.filter(
    (member) => member.kind !== 'bot' && !isMemberConnected(member),
  );
  const remove = (name: string, member: number): void => {
    if (confirm(`Remove ${name} from the room?`)) client.sendCommand({ do: 'remove', member });
  };
  return (
    <details class="card" open={table?.game.table.winnersOnly}>
      <summary>You are the host</summary>
      <p class="note">Nobody is at a terminal, so this phone starts the games and can play for anyone.</p>
      {table && <GameControls table={table} leader={leader} />}
      {absentMembers.map(({ id, name }) => (
        <button key={id} onClick={() => remove(name, id)}>
          Remove {name}, who is not connected
        </button>
      ))}
    </details>
  );
}

function GameControls({ table, leader }: { table: TableSummary; leader: SeatConnection }): JSX.Element {
  const { game, names, activeSeat, ownSeats } = table;
  const tapGuard = useTapGuard();
  const recordWinner = (winner: number | null) => (): void => tapGuard.run(() => leader.play({ winner }));
  return (
    <>
      {activeSeat !== undefined && !ownSeats.has(activeSeat) && (
        <TurnControls
          table={table}
          actor={leader}
          tapGuard={tapGuard}
          rollLabel={`Play for ${names[activeSeat]}`}
        />
      )}
      {game.table.winnersOnly && !game.isOver && (
        <fieldset>
          <legend>Who won?</legend>
          <div class="name-grid">
            {getOccupiedSeats(game.standing).map((seat) => (
              <button key={seat} onClick={recordWinner(seat)}>
                <bdi>{names[seat]}</bdi>
              </button>
            ))}
            {getHouseRules(game.table.rules).needsDots && (
              <button onClick={recordWinner(null)}>Nobody</button>
            )}
          </div>
        </fieldset>
      )}
      {getOccupiedSeats(game.standing)
        .filter((seat) => !findBuyInRefusal(game.table, game.standing, seat))
        .map((seat) => (
          <button key={seat} onClick={() => tapGuard.run(() => leader.play({ buy: seat }))}>
            {names[seat]} buys in
          </button>
        ))}
      <button
        aria-disabled={!game.canUndo}
        onClick={() => game.canUndo && tapGuard.run(() => leader.play('undo'))}
      >
        Undo the last step
      </button>
    </>
  );
}
