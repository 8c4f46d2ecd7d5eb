import { type Program, requireFullScreen, type Services } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { printLines, printWarning } from '../../command/output';
import { describeError } from '../../core/errors';
import { exitWithSignal, FATAL_SIGNALS } from '../../terminal/ProcessGuard';
import type { AppContext } from '../../ui/View';
import { describeReachability, formatJoinCommands, parseListenAddress, PORT_RANGE } from '../address';
import type { HostedRoom, RoomResumeState } from '../HostedRoom';
import { createHostView, openRoom, type RoomConfig } from '../ui/hosting';
import type { RoomCapableGame } from '../ui/RoomCapableGame';

type ListenOptions = Pick<RoomConfig, 'listen' | 'port'>;

/** The longest wait at shutdown, so that guests who do not disconnect cannot keep the process alive. */
const MAX_SHUTDOWN_MS = 2000;

/** Returns the address and port given by `--listen` and `--port`, with `defaults` for whichever is missing. */
export function parseListenFlags(flags: Flags, defaults: ListenOptions): ListenOptions {
  const listen = flags.getText('listen');
  return {
    listen: listen === undefined ? defaults.listen : parseListenAddress(listen),
    port: flags.getInteger('port', { ...PORT_RANGE, min: 0 }) ?? defaults.port,
  };
}

/** Opens a room and runs it until it is closed. The room runs headless if `hostName` is undefined. */
export async function runRoom(
  program: Program<RoomCapableGame>,
  services: Services,
  config: Omit<RoomConfig, 'warn'>,
  hostName: string | undefined,
  resumeState?: RoomResumeState,
): Promise<void> {
  let appContext: AppContext | undefined;
  const showWarning = (text: string): void =>
    appContext ? appContext.notify(text, 'warning') : printWarning(text);
  if (hostName !== undefined) requireFullScreen('Hosting', 'Without one, add --headless.');
  const hostedRoom = await openRoom(services, program.games, { ...config, warn: showWarning }, resumeState);
  if (hostName === undefined) runHeadless(services, hostedRoom);
  else
    program.runFullScreen(services, (context) =>
      createHostView((appContext = context), program.games, hostedRoom, hostName),
    );
}

/** Prints the invitation, and closes the room on a fatal signal or an uncaught exception. */
function runHeadless({ store, conflictCopies }: Services, hostedRoom: HostedRoom): void {
  conflictCopies.forEach(printWarning);
  const { invitation } = hostedRoom.room.lobby;
  const { ssh, join } = formatJoinCommands(invitation, hostedRoom.room.gameManager.selectedGame.isRealTime);
  let isShuttingDown = false;
  const shutDown = (exitProcess: () => void): void => {
    if (isShuttingDown) return;
    isShuttingDown = true;
    setTimeout(exitProcess, MAX_SHUTDOWN_MS);
    void hostedRoom.close().then(exitProcess);
    store.close().forEach(printWarning);
  };
  store.retryQueue.onWarning = printWarning;
  for (const signal of FATAL_SIGNALS) process.on(signal, () => shutDown(() => exitWithSignal(signal)));
  process.on('uncaughtException', (error) => {
    printWarning(`Stopped by a fault: ${describeError(error)}`);
    shutDown(() => process.exit(1));
  });
  printLines([
    'The room is open. Send a friend either line:',
    `  ${ssh.join(' ')}`,
    `  ${join}`,
    `Host key ${invitation.fingerprint}`,
    `${describeReachability(invitation)}. The earliest guest leads, and Ctrl-C closes it.`,
  ]);
}
