import { type AppContext, catchInputError } from '../../../../ui/View';
import type { TableController } from '../../table/TableController';
import type { TablePhones } from '../../table/ui/TablePhones';
import type { TableAddress } from '../PhonesFile';
import type { TableHost } from './TableHost';

/** The phones of a local table. Every table has one, so it loads the code of rooms only once phones are wanted. */
export class LocalTablePhones implements TablePhones {
  private controller: TableController | undefined;
  private host: TableHost | undefined;

  constructor(private readonly context: AppContext) {}

  get isOn(): boolean {
    return this.host?.isOn === true;
  }

  follow(controller: TableController): void {
    this.controller = controller;
    this.host?.follow(controller);
  }

  release(controller: TableController): void {
    if (controller !== this.controller) return;
    this.host?.close();
    this.host = this.controller = undefined;
  }

  show(): void {
    this.openHost()?.showQrCode();
  }

  turnOff(): void {
    this.host?.turnOff();
  }

  getNextPlayers(players: readonly string[]): readonly string[] {
    return this.host?.getNextPlayers(players) ?? players;
  }

  /** Turns phones on at their earlier address, if the game that is followed had them when it was left. */
  resume(): void {
    const { context, controller } = this;
    const { PhonesFile } = require('../PhonesFile') as typeof import('../PhonesFile');
    const file = new PhonesFile(context.store.folder);
    const address = controller && catchInputError(context, () => file.findAddress(controller.session.replay));
    if (address) this.openHost(address)?.resume();
  }

  private openHost(address?: TableAddress): TableHost | undefined {
    const { TableHost } = require('./TableHost') as typeof import('./TableHost');
    const { context, controller } = this;
    return (
      controller && (this.host ??= new TableHost(context, controller, address, () => (this.host = undefined)))
    );
  }
}
