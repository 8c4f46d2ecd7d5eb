import type { RoomEntry } from '../../../../ui/rooms/RoomEntry';
import { TABLE_KEYS } from '../../keys';
import { lcrClient, type TableCopy } from '../../room/TableCopy';
import { DIGITS, SHOW_ODDS } from '../../settings';
import { RoomTableView } from './RoomTableView';

export const lcrInRooms: RoomEntry<TableCopy> = {
  game: lcrClient,
  adjustable: { title: 'LCR', settings: [SHOW_ODDS, DIGITS], keymaps: [TABLE_KEYS] },
  view: (display, table, parlour) => new RoomTableView(display, table, parlour),
};
