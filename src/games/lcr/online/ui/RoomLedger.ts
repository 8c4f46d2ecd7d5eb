import type { Parlour } from '../../../../rooms/ui/RoomEntry';
import { formatCount } from '../../../../text/format';
import { type Binding, bindKeys, defineKey } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import type { View, ViewContext } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { ledgerOf } from '../../ledger/Evening';
import { settlement } from '../../ledger/ledgerText';
import { LedgerSheet, type Sheet } from '../../ledger/ui/LedgerSheet';
import type { TableCopy } from '../client/TableCopy';

const KEYS = [defineKey('finish', 'enter', 'End the evening', 'end evening')];

/** Tonight's wins and money, the same for everyone in the room. It keeps up with the table behind it. */
export class RoomLedger implements View {
  private readonly page: LedgerSheet;

  constructor(
    private readonly display: ViewContext,
    private readonly table: TableCopy,
    private readonly parlour: Parlour,
  ) {
    this.page = new LedgerSheet(this.sheet);
  }

  getBindings(): Binding[] {
    return [
      ...bindKeys(KEYS, { finish: this.parlour.isLeader && (() => this.askToFinish()) }),
      ...this.page.getBindings(),
    ];
  }

  draw(canvas: Canvas): void {
    this.page.sheet = this.sheet;
    this.page.draw(canvas);
  }

  private get sheet(): Sheet {
    const { evening, game } = this.table;
    const [ledger, { stake }] = [ledgerOf(evening, game), evening];
    const parts = [['To settle up now', settlement(ledger, stake)] as const];
    return { title: `Ledger after ${formatCount(ledger.games, 'game')}`, ledger, stake, parts };
  }

  private askToFinish(): void {
    const { display, table } = this;
    const dropped = !table.game.isOver && table.game.canUndo ? ' The game in play is dropped.' : '';
    const choices = [
      { label: 'Play on', run: () => display.back() },
      {
        label: 'Pay later: end it, and carry the debts over',
        isDisabled: this.sheet.ledger.currencies.length === 0,
        run: () => table.endEvening('owing'),
      },
      { label: 'We have settled up: end the evening', run: () => table.endEvening('paid') },
    ];
    const text = `The room stays open, and the finished games stay in the host's Records.${dropped}`;
    const dialog = new Dialog(display, 'Finish?', [text], choices);
    dialog.isOverlay = false;
    display.open(dialog);
  }
}
