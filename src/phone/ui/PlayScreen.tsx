import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { getOccupiedSeats } from '../../games/lcr/model/TableState';
import type { PhoneSession } from '../connection/PhoneSession';
import { Avatar } from './Avatar';
import { StartButton } from './LeaderControls';
import { RoundTable } from './RoundTable';
import { formatChance, type TableSummary } from './TableSummary';
import { describeIdleTime, describeLastTurn, describeState, keepWordOrder } from './tableText';
import { TurnControls } from './TurnControls';
import { useTapGuard } from './useTapGuard';

const VIBRATION_MS = [120, 60, 120];

/** The first screenful of a game: your figures, the table, the last roll, and what you can tap. */
export function PlayScreen({ table, session }: { table: TableSummary; session: PhoneSession }): JSX.Element {
  const { game, ownSeats, activeSeat } = table;
  const actor = activeSeat === undefined ? undefined : ownSeats.get(activeSeat);
  const seat = findNextOwnSeat(table);
  const tapGuard = useTapGuard();
  useTurnAlert(
    actor && `${activeSeat} ${(game.standing.turn?.number ?? 0) - Math.sign(game.standing.wilds)}`,
  );
  const isInNextGame = session.seats.some(({ client }) => client?.me?.isSeated);
  return (
    <section class={actor ? 'play is-own-turn' : 'play'}>
      <OwnFigures table={table} seat={seat} watcher={session.shownSeat?.seat?.name ?? ''} />
      <div class="commentary" aria-live="polite" aria-atomic="true">
        <p class="last-turn">{keepWordOrder(describeLastTurn(table))}</p>
        <h2>{describeState(table)}</h2>
      </div>
      <RoundTable table={table} />
      <div class="action">
        {actor ? (
          <TurnControls table={table} actor={actor} tapGuard={tapGuard} rollLabel="Roll" />
        ) : game.isOver && session.leadingSeat ? (
          <StartButton session={session} label="Play again" isLocked={tapGuard.isLocked} />
        ) : (
          <p class="idle">
            {seat === undefined && isInNextGame
              ? 'You play from the next game.'
              : describeIdleTime(table, seat)}
          </p>
        )}
      </div>
    </section>
  );
}

/** Returns the seat of this phone that rolls soonest, or that has won. It is undefined if the phone only watches. */
function findNextOwnSeat({ game: { standing }, ownSeats }: TableSummary): number | undefined {
  const order = getOccupiedSeats(standing);
  const start = order.indexOf(standing.outcome?.winner ?? standing.seat);
  const own = [...order.slice(start), ...order.slice(0, start)].filter((seat) => ownSeats.has(seat));
  return own.find((seat) => seat === standing.seat || standing.chips[seat] > 0) ?? [...ownSeats.keys()].at(0);
}

/** Vibrates, changes the title and scrolls to the button each time that `turnId` names a new turn of this phone. */
function useTurnAlert(turnId: string | undefined): void {
  useEffect(() => {
    if (turnId === undefined) return undefined;
    document.title = 'Your turn! LCR';
    scrollTo({ top: 0 });
    // Safari cannot vibrate, and other browsers refuse until the page has been touched.
    if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(VIBRATION_MS);
    return () => void (document.title = 'LCR');
  }, [turnId]);
}

function OwnFigures(props: { table: TableSummary; seat: number | undefined; watcher: string }): JSX.Element {
  const { table, seat, watcher } = props;
  const { game, names } = table;
  const name = seat === undefined ? watcher : names[seat];
  const hasFigures = seat !== undefined && !game.table.winnersOnly;
  return (
    <header class="own-figures">
      <Avatar name={name} seat={seat ?? names.length} />
      <h1 class="grow">{name}</h1>
      {hasFigures && (
        <>
          <p>
            <b>{game.standing.chips[seat]}</b> {game.standing.chips[seat] === 1 ? 'chip' : 'chips'}
          </p>
          <p>
            <b>{formatChance(table, seat)}</b> to win
          </p>
        </>
      )}
    </header>
  );
}
