import type { Flags } from '../../../../command/Flags';
import type { HostQuestion } from '../../../../rooms/ui/RoomCapableGame';
import type { RoomEntry } from '../../../../rooms/ui/RoomEntry';
import { TABLE_KEYS } from '../../keys';
import { describeDefaultPass } from '../../model/houseRules';
import { DIGITS, SHOW_ODDS } from '../../settings';
import { passQuestion } from '../../table/ui/tableQuestions';
import { PASS } from '../../terms';
import { lcrClient, type TableCopy } from '../client/TableCopy';
import { RoomTableView } from './RoomTableView';

export const lcrInRooms: RoomEntry<TableCopy> = {
  game: lcrClient,
  adjustable: { title: 'LCR', settings: [SHOW_ODDS, DIGITS], keymaps: [TABLE_KEYS] },
  view: (display, table, parlour) => new RoomTableView(display, table, parlour),
};

/** Returns the question of which way the dice pass, if the host chose real dice and did not say. */
export function getHostQuestion(flags: Flags): HostQuestion | undefined {
  if (!flags.has('real-dice') || flags.has('pass')) return undefined;
  return {
    ask: (context, onAnswer) =>
      passQuestion(context, (pass) => {
        context.settings.override(PASS, pass);
        onAnswer();
      }),
    defaultWarning: describeDefaultPass(),
  };
}
