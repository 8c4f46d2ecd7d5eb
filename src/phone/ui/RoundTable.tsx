import type { JSX } from 'preact';
import { formatChipValue } from '../../games/lcr/ledger/Stake';
import { type ChipHolder, countAllChips, getOccupiedSeats } from '../../games/lcr/model/TableState';
import { getChipGain } from '../../games/lcr/model/turns';
import { formatSigned } from '../../text/format';
import { shortenNames } from '../../text/text';
import { getInitial, getSeatColour } from './Avatar';
import { Dice } from './Dice';
import type { TableSummary } from './TableSummary';
import { describePrize } from './tableText';

/** Up to this many players, every seat has room for its name. At a larger table only the seats in play have. */
const MAX_NAMED_SEATS = 12;
const MAX_ROOMY_SEATS = 6;
/** The pieces of confetti, and the percent of the table's width between one piece and the next. */
const CONFETTI = { count: 40, step: 61.8 };

/** A place on the table, in percent of its width and height. */
interface Point {
  readonly x: number;
  readonly y: number;
}

const POT_POINT: Point = { x: 50, y: 34 };

/**
 * Returns where each holder of chips is drawn. The phone's own seat is at the bottom, so an L flies to the left of the
 * screen and an R to the right.
 */
function createLayout({ game, ownSeats }: TableSummary): (holder: ChipHolder) => Point {
  const order = getOccupiedSeats(game.standing);
  const bottom = Math.max(
    0,
    order.findIndex((seat) => ownSeats.has(seat)),
  );
  const direction = game.table.pass === 'left' ? -1 : 1;
  // The power pushes the seats from a circle towards the corners, where a phone has room.
  const toOffset = (share: number): number => 50 * Math.sign(share) * Math.abs(share) ** 0.85;
  return (holder) => {
    if (holder === 'pot') return POT_POINT;
    const angle = (2 * Math.PI * direction * (order.indexOf(holder) - bottom)) / order.length;
    return { x: 50 + toOffset(Math.sin(angle)), y: 50 + toOffset(Math.cos(angle)) };
  };
}

/** A picture of the table with its seats, pot and dice. A screen reader skips it, since the text says the same. */
export function RoundTable({ table }: { table: TableSummary }): JSX.Element {
  const { game, lastTurn, evening } = table;
  const seats = getOccupiedSeats(game.standing);
  const locate = createLayout(table);
  const labels = shortenNames(table.names, seats.length > MAX_ROOMY_SEATS ? 7 : 11);
  // A new key makes new elements, which starts their animations.
  const rollKey = `${evening.ledger.games} ${lastTurn?.number} ${lastTurn?.faces.join('')}`;
  return (
    <div class={seats.length > MAX_ROOMY_SEATS ? 'round-table is-full' : 'round-table'} aria-hidden="true">
      <div class="felt">
        {seats.map((seat) => (
          <Seat key={seat} table={table} seat={seat} label={labels[seat]} point={locate(seat)} />
        ))}
        <div key={rollKey} class={game.isOver ? 'centre is-over' : 'centre'}>
          <Pot table={table} />
          {lastTurn && <Dice faces={lastTurn.faces} />}
          {lastTurn?.transfers.map(({ from, to }, index) => (
            <FlyingChip key={index} from={locate(from)} to={locate(to)} index={index} />
          ))}
        </div>
        {game.isOver && <Result table={table} />}
      </div>
    </div>
  );
}

function Seat(props: { table: TableSummary; seat: number; label: string; point: Point }): JSX.Element {
  const { table, seat, label, point } = props;
  const { game, activeSeat, lastTurn, ownSeats } = table;
  const { chips, outcome } = game.standing;
  const gain = getChipGain(seat, lastTurn);
  const isActive = seat === (activeSeat ?? outcome?.winner);
  const isCrowded = getOccupiedSeats(game.standing).length > MAX_NAMED_SEATS;
  const classes = [
    'seat',
    isActive && 'is-active',
    chips[seat] === 0 && 'is-empty',
    isCrowded && !isActive && !ownSeats.has(seat) && 'is-small',
  ];
  return (
    <div
      class={classes.filter(Boolean).join(' ')}
      style={{ ...getSeatColour(seat), '--x': point.x, left: `${point.x}%`, top: `${point.y}%` }}
    >
      <span class="stack">{game.table.winnersOnly ? getInitial(label) : chips[seat]}</span>
      <bdi class="seat-name">{label}</bdi>
      {gain !== 0 && (
        <span key={lastTurn?.number} class={gain > 0 ? 'gain' : 'gain is-loss'}>
          {formatSigned(gain)}
        </span>
      )}
    </div>
  );
}

function Pot({ table: { game, evening } }: { table: TableSummary }): JSX.Element {
  const { standing } = game;
  // Where no roll is entered, only the game's total is known.
  const [label, count] = game.table.winnersOnly
    ? ['Playing for', countAllChips(standing)]
    : ['Pot', standing.pot];
  return (
    <div class={game.table.winnersOnly ? 'pot is-alone' : 'pot'} style={{ top: `${POT_POINT.y}%` }}>
      {label} <b>{evening.stake ? formatChipValue(count, evening.stake) : count}</b>
    </div>
  );
}

function FlyingChip({ from, to, index }: { from: Point; to: Point; index: number }): JSX.Element {
  const style = { '--from-x': `${from.x}%`, '--from-y': `${from.y}%`, left: `${to.x}%`, top: `${to.y}%` };
  return <span class="flying-chip" style={{ ...style, '--index': index }} />;
}

/** The winner's moment: a crown, the prize and confetti. */
function Result({ table }: { table: TableSummary }): JSX.Element {
  const { winner } = table.game;
  return (
    <div class="result">
      {winner && (
        <>
          {Array.from({ length: CONFETTI.count }, (_, index) => (
            <i
              class="confetti"
              style={{ ...getSeatColour(index), '--index': index, left: `${(index * CONFETTI.step) % 100}%` }}
            />
          ))}
          <svg class="crown" viewBox="0 0 48 34">
            <path d="M4 26 1 7l13 9L24 1l10 15 13-9-3 19zM5 29h38v4H5z" />
          </svg>
          <bdi class="winner">{winner.name}</bdi>
        </>
      )}
      <span class="prize">{describePrize(table)}</span>
    </div>
  );
}
