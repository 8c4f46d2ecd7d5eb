import type { RoomEntry } from '../../../../rooms/ui/RoomEntry';
import { TABLE_KEYS } from '../../keys';
import { DIGITS, SHOW_ODDS } from '../../settings';
import { lcrClient, type TableCopy } from '../client/TableCopy';
import { RoomTableView } from './RoomTableView';

export const lcrInRooms: RoomEntry<TableCopy> = {
  game: lcrClient,
  adjustable: { title: 'LCR', settings: [SHOW_ODDS, DIGITS], keymaps: [TABLE_KEYS] },
  view: (display, table, parlour) => new RoomTableView(display, table, parlour),
};
