import { InputError } from '../../../../core/errors';
import { DEFAULT_PORT } from '../../../../rooms/address';
import { RoomClient } from '../../../../rooms/client/RoomClient';
import { generateCode } from '../../../../rooms/codes';
import { ANY_ADDRESS } from '../../../../rooms/listenSetting';
import type { Lobby } from '../../../../rooms/messages';
import { createTransportPair } from '../../../../rooms/Transport';
import type { PhoneControls } from '../../../../rooms/ui/PhoneControls';
import { PhonesView } from '../../../../rooms/ui/PhonesView';
import { quoteInput } from '../../../../text/text';
import { type AppContext, catchInputError } from '../../../../ui/View';
import { PHONES_LISTEN_SETTING } from '../../settings';
import type { TableController } from '../../table/TableController';
import { lcrClientDefinition } from '../client/LcrClient';
import { PhonesFile, type TableAddress } from '../PhonesFile';
import { SharedTable, TABLE_HOST_NAME } from '../server/SharedTable';

/** The host's side of a local table with phones: the QR code, news of who joins, and the address to resume at. */
export class TableHost implements PhoneControls {
  private readonly table: SharedTable;
  /** The host's own client of the room, from which the screen reads the lobby. */
  private readonly client: RoomClient;
  private readonly code: string;
  private knownLobby: Lobby | undefined;
  private isShowingQrCode: boolean = false;

  constructor(
    private readonly context: AppContext,
    private controller: TableController,
    private readonly savedAddress: TableAddress | undefined,
    private readonly onTurnedOff: () => void,
  ) {
    const { clock, store } = context;
    this.code = savedAddress?.code ?? generateCode();
    this.table = new SharedTable({
      clock,
      store,
      code: this.code,
      defaultPort: savedAddress?.port ?? DEFAULT_PORT + 1,
      onAccessChange: () => this.saveAddress(),
    });
    this.table.follow(controller);
    const [serverEnd, transport] = createTransportPair();
    this.table.room.addConnection(serverEnd, true);
    this.client = new RoomClient({ games: [lcrClientDefinition], clock, transport });
    this.client.onChange = () => this.onRoomChange();
    this.client.join(TABLE_HOST_NAME);
  }

  get isOn(): boolean {
    return this.table.phones.options !== undefined;
  }

  follow(controller: TableController): void {
    this.controller = controller;
    this.table.follow(controller);
    if (this.isOn) this.saveAddress();
  }

  getNextPlayers(players: readonly string[]): readonly string[] {
    return this.table.getNextPlayers(players);
  }

  showQrCode(): void {
    const view = new PhonesView(this.context, this.client, this);
    view.onClosed = () => void (this.isShowingQrCode = false);
    this.isShowingQrCode = true;
    this.context.open(view);
  }

  /** Turns phones on without showing the code, because they know the address. */
  resume(): void {
    const { context, table, savedAddress } = this;
    this.turnOn().then(
      () =>
        table.phones.options?.port === savedAddress?.port
          ? context.notify('Phones are on again. Press p for the QR code.')
          : context.notify('The phones have a new address. Press p for its QR code.', 'warning'),
      (error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        context.notify(error.message, 'warning');
      },
    );
  }

  turnOn(): Promise<void> {
    return this.table.phones.open({ listen: this.context.settings.get(PHONES_LISTEN_SETTING) }, true);
  }

  /** Lets the network in, and stores that choice, so that the next evening needs one key. */
  openToNetwork(): Promise<void> {
    const { context, table } = this;
    catchInputError(context, () => context.settings.set(PHONES_LISTEN_SETTING, ANY_ADDRESS));
    return table.phones.open({ ...table.phones.options, listen: ANY_ADDRESS }, true);
  }

  turnOff(): void {
    this.close('The host has turned phones off.');
    this.writeAddress(undefined);
    this.onTurnedOff();
  }

  /** Closes the room. Its address stays saved, so that the phones return if the game is continued. */
  close(reason: string = 'The host has closed the table.'): void {
    this.client.close();
    this.context.delayExitUntil(this.table.close(reason));
  }

  private saveAddress(): void {
    const port = this.table.phones.options?.port;
    this.writeAddress(port === undefined ? undefined : { code: this.code, port });
  }

  private writeAddress(address: TableAddress | undefined): void {
    const { context, controller } = this;
    catchInputError(context, () =>
      new PhonesFile(context.store.folder).saveAddress(controller.session.replay, address),
    );
  }

  private onRoomChange(): void {
    const [before, lobby] = [this.knownLobby, this.client.lobby];
    this.knownLobby = lobby;
    if (before && lobby && !this.isShowingQrCode) this.announceNews(before, lobby);
    this.context.redraw();
  }

  /** Tells the host, who is looking at the table, of a request for a seat or of a newcomer. */
  private announceNews(before: Lobby, { knocks, members }: Lobby): void {
    const request = knocks.find(({ id }) => !before.knocks.some((known) => known.id === id));
    const newcomer = members.find(
      ({ id, phone }) => phone && !before.members.some((known) => known.id === id),
    );
    if (request)
      this.context.notify(
        `Someone asks for the seat of ${quoteInput(request.name)}. Press p to answer.`,
        'warning',
      );
    else if (newcomer)
      this.context.notify(`${newcomer.name} has joined on a phone, and plays from the next game.`);
  }
}
