// The dialogs that change the winner of one of the evening's games.

import { formatCount } from '../../../../text/format';
import { toDrawable } from '../../../../text/text';
import { defineKey } from '../../../../ui/bindings';
import { catchInputError, type ViewContext } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { getHouseRules } from '../../model/houseRules';
import { getCurrentLedger } from '../Evening';
import type { LedgerGame } from '../Ledger';
import type { PlayableTable } from '../ledgerCommands';
import { formatChipValue } from '../Stake';

export const CHANGE_WINNER_KEY = defineKey('winner', 'w', "Change a game's winner", 'fix a winner');

export function canChangeWinner({ evening, game }: PlayableTable): boolean {
  return game.takesMoneyEvents && getCurrentLedger(evening, game).recentGames !== undefined;
}

/** Asks which game has the wrong winner, and then who really won it. */
export function openWinnerChangePicker(
  context: ViewContext,
  table: PlayableTable,
  onChanged?: () => void,
): void {
  const { games, recentGames = [] } = getCurrentLedger(table.evening, table.game);
  const choices = recentGames.toReversed().map((game) => ({
    label: `Game ${game.number}: ${toDrawable(game.winner ?? 'nobody')} won ${formatChipValue(game.prize, game.stake)}`,
    run: () => openTrueWinnerPicker(context, table, game, onChanged),
  }));
  const text = 'Its prize moves to the true winner, and the later games stay.';
  const limit = `Only the last ${formatCount(recentGames.length, 'game')} of ${games} can be changed.`;
  context.open(
    new Dialog(
      context,
      'Which game has the wrong winner?',
      [recentGames.length < games ? `${text}\n${limit}` : text],
      choices,
    ),
  );
}

function openTrueWinnerPicker(
  context: ViewContext,
  table: PlayableTable,
  { number, players, winner, rules }: LedgerGame,
  onChanged?: () => void,
): void {
  const change = (wonBy: string | null): void => {
    const isAtTheTable = number > table.evening.ledger.games;
    const seat = table.game.table.players.findIndex((name) => name === wonBy);
    table.play(isAtTheTable ? { winner: wonBy === null ? null : seat } : { game: number, wonBy });
    onChanged?.();
    context.notify(`${wonBy ?? 'Nobody'} won game ${number}.`);
  };
  const choices = [...players, ...(getHouseRules(rules).needsDots ? [null] : [])].map((name) => ({
    label: name === null ? 'Nobody: the pot rolled over' : toDrawable(name),
    isDisabled: name === winner,
    run: () => catchInputError(context, () => change(name)),
  }));
  context.open(new Dialog(context, `Who won game ${number}?`, [], choices));
}
