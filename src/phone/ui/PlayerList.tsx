import type { JSX } from 'preact';
import { formatChipValue } from '../../games/lcr/ledger/Stake';
import { allowsBuyIns, countBuyIns } from '../../games/lcr/model/buyIns';
import { describeHouseRules, describeHowToPlay } from '../../games/lcr/model/houseRules';
import { getSeatOrder } from '../../games/lcr/model/TableState';
import { formatCount, formatPercent } from '../../text/format';
import { Avatar } from './Avatar';
import { formatChance, type TableSummary } from './TableSummary';

/** Lists everyone's chips and chance in the order of play, and explains the rules. */
export function PlayerList({ table }: { table: TableSummary }): JSX.Element {
  const { game, names, evening } = table;
  const { standing } = game;
  const hasRolls = !game.table.winnersOnly;
  const rules = describeHouseRules(game.table.rules);
  return (
    <section class="card">
      <h2>Game {evening.ledger.games + 1}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Player</th>
            {hasRolls && <th scope="col">Chips</th>}
            {hasRolls && <th scope="col">Chance</th>}
          </tr>
        </thead>
        <tbody>
          {getSeatOrder(standing).map((seat) => (
            <tr key={seat} aria-current={seat === table.activeSeat}>
              <th scope="row">
                <span class="person">
                  <Avatar name={names[seat]} seat={seat} />
                  <span>
                    <bdi>{names[seat]}</bdi> <small>{describeSeat(table, seat)}</small>
                  </span>
                </span>
              </th>
              {hasRolls && <td>{standing.chips[seat]}</td>}
              {hasRolls && <td>{formatChance(table, seat)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{getNotes(table).join(' ')}</p>
      <details>
        <summary>How to play</summary>
        <p>{describeHowToPlay(game.table)}</p>
        <p>
          {rules.title}: {rules.summary}
        </p>
      </details>
    </section>
  );
}

function describeSeat({ game: { table, standing }, ownSeats }: TableSummary, seat: number): string {
  const buyIns = countBuyIns(table, standing, seat);
  return [
    ownSeats.has(seat) && 'you',
    buyIns > 0 && formatCount(buyIns, 'buy-in'),
    standing.gone?.includes(seat) && 'left',
  ]
    .filter(Boolean)
    .join(', ');
}

function getNotes({ game, odds, evening: { stake } }: TableSummary): string[] {
  const isOpen = odds !== undefined && !game.isOver;
  return [
    !game.table.winnersOnly && !game.isOver && `The pot has ${formatCount(game.standing.pot, 'chip')}.`,
    stake && `A chip is worth ${formatChipValue(1, stake)}.`,
    isOpen && odds.noWinner > 0 && `Nobody wins in ${formatPercent(odds.noWinner, 0)} of such games.`,
    isOpen &&
      odds.method === 'estimate' &&
      `The chances are estimates, to within ${formatPercent(odds.margin)}.`,
    isOpen && allowsBuyIns(game.table) && 'The chances assume that nobody else buys in.',
  ].filter((note) => typeof note === 'string');
}
