import type { Flags } from '../../../../command/Flags';
import type { HostQuestion } from '../../../../rooms/ui/RoomCapableGame';
import type { RoomGameUi } from '../../../../rooms/ui/RoomGameUi';
import { TABLE_KEYS } from '../../keys';
import { describeDefaultPassDirection } from '../../model/houseRules';
import { DIGIT_MAPPING_SETTING, SHOW_ODDS_SETTING } from '../../settings';
import { createPassDirectionDialog } from '../../table/ui/tableDialogs';
import { PASS_DIRECTION_SETTING } from '../../tableOptions';
import { type LcrClient, lcrClientDefinition } from '../client/LcrClient';
import { createRoomSummaryView } from './RoomLedgerView';
import { RoomTableView } from './RoomTableView';

/** LCR's client half, settings and view, for a room's screens. */
export const lcrRoomUi: RoomGameUi<LcrClient> = {
  game: lcrClientDefinition,
  gameSettings: { title: 'LCR', settings: [SHOW_ODDS_SETTING, DIGIT_MAPPING_SETTING], keymaps: [TABLE_KEYS] },
  createView: (context, client, room) => new RoomTableView(context, client, room),
  createClosingView: createRoomSummaryView,
};

/** Returns the question of which way the dice pass, if the host chose real dice and gave no direction. */
export function getLcrHostQuestion(flags: Flags): HostQuestion | undefined {
  if (!flags.has('real-dice') || flags.has('pass') || flags.has('winners-only')) return undefined;
  return {
    ask: (context, onAnswer) =>
      createPassDirectionDialog(context, (pass) => {
        context.settings.override(PASS_DIRECTION_SETTING, pass);
        onAnswer();
      }),
    defaultWarning: describeDefaultPassDirection(),
  };
}
