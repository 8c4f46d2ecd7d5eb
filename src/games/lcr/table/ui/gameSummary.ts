import { BOLD } from '../../../../terminal/style';
import { formatCount, formatPercent } from '../../../../text/format';
import type { Line } from '../../../../ui/Canvas';
import type { Theme } from '../../../../ui/Theme';
import type { Evening } from '../../ledger/Evening';
import { formatChipValue } from '../../ledger/Stake';
import { describeHouseRules } from '../../model/houseRules';
import type { LcrModel } from '../../model/LcrModel';
import type { OddsHistory } from '../../odds/OddsHistory';
import { formatShortName } from './dicePane';
import { formatChipHolder } from './tableText';

/**
 * Returns the summary of a finished game: who won what, the biggest swing in the odds, and the winner's lowest
 * chance.
 */
export function formatGameSummary(
  { stake }: Evening,
  game: LcrModel,
  oddsHistory: OddsHistory | undefined,
  theme: Theme,
): Line[] {
  const { outcome, pot, chips, turn } = game.standing;
  const winner = outcome?.winner ?? null;
  // A correction would be mistaken for the swing of the roll before it.
  const swing = game.isCorrected ? undefined : oddsHistory?.biggestSwing;
  const swingLines: Line[] = swing
    ? [
        [
          ['Biggest swing  ', theme.dim],
          formatShortName(swing.seat, game, theme),
          ` ${formatPercent(swing.from, 0)} → ${formatPercent(swing.to, 0)}, turn ${swing.turn}`,
        ],
      ]
    : [];
  if (winner === null) {
    return [
      [
        ['Nobody wins.', theme.strong],
        ` ${describeHouseRules(game.table.rules).title}: the pot got the last chip.`,
      ],
      `The pot of ${formatChipValue(pot, stake)} rolls over to the next game.`,
      ...swingLines,
    ];
  }
  const lowest = oddsHistory?.findLowestPoint(winner);
  const [name, style] = formatChipHolder(winner, game, theme);
  const lowestLines: Line[] = lowest
    ? [
        [
          ['Lowest point   ', theme.dim],
          formatShortName(winner, game, theme),
          ` ${formatPercent(lowest.chance)}, ${lowest.turn > 0 ? `turn ${lowest.turn}` : 'at the start'}`,
        ],
      ]
    : [];
  return [
    [
      [name, style | BOLD],
      [' wins!', theme.strong],
    ],
    `Takes ${formatChipValue(pot + chips[winner], stake)}${game.table.winnersOnly ? '' : ' with the pot'}${turn?.number ? `, after ${formatCount(turn.number, 'turn')}` : ''}.`,
    ...swingLines,
    ...lowestLines,
  ];
}
