import { type Program, requireFullScreen, type Services } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { printLines, printWarning } from '../../command/output';
import { describeError, InputError } from '../../core/errors';
import { exitWithSignal, FATAL_SIGNALS } from '../../terminal/ProcessGuard';
import type { AppContext } from '../../ui/View';
import {
  describeReachability,
  formatHostPort,
  formatJoinCommands,
  parseListenAddress,
  parsePublicUrl,
  PLAIN_HTTP_WARNING,
  PORT_RANGE,
} from '../address';
import type { HostedRoom, RoomResumeState } from '../HostedRoom';
import type { PhoneAccess } from '../PhoneAccess';
import { createHostView, openRoom, type RoomConfig } from '../ui/hosting';
import type { RoomCapableGame } from '../ui/RoomCapableGame';

type ListenOptions = Pick<RoomConfig, 'listen' | 'port' | 'phones'>;

/** The longest wait at shutdown, so that guests who do not disconnect cannot keep the process alive. */
const MAX_SHUTDOWN_MS = 2000;

/** Returns the addresses and ports that the flags give, with `defaults` for whichever is missing. */
export function parseListenFlags(flags: Flags, defaults: ListenOptions): ListenOptions {
  const [listenText, urlText] = [flags.getText('listen'), flags.getText('public-url')];
  const listen = listenText && parseListenAddress(listenText);
  const getPort = (flag: string): number | undefined => flags.getInteger(flag, { ...PORT_RANGE, min: 0 });
  const { phones } = defaults;
  const phoneFlag = ['web-port', 'public-url'].find((flag) => flags.has(flag));
  if (phoneFlag && !phones)
    throw new InputError(`--${phoneFlag} is for a room that is opened with --phones.`);
  return {
    listen: listen ?? defaults.listen,
    port: getPort('port') ?? defaults.port,
    phones: phones && {
      listen: listen ?? phones.listen,
      port: getPort('web-port') ?? phones.port,
      publicUrl: urlText ? parsePublicUrl(urlText) : phones.publicUrl,
    },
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
    ...formatPhoneLines(hostedRoom.phones),
    `${describeReachability(invitation)}. The earliest guest leads, and Ctrl-C closes it.`,
  ]);
}

/** Returns the lines that tell a headless host how phones join, or none if phones are off. */
function formatPhoneLines({ invitation, options }: PhoneAccess): string[] {
  if (!invitation || !options) return [];
  const tunnelTarget = formatHostPort({ host: options.listen, port: options.port });
  return [
    'On a phone, open:',
    `  ${invitation.url}`,
    ...(options.publicUrl ? [`Your tunnel or proxy must lead to ${tunnelTarget}.`] : []),
    ...(invitation.isLocal ? ['No phone can reach that address. Add --listen 0.0.0.0 for the network.'] : []),
    ...(invitation.url.startsWith('http:') ? [PLAIN_HTTP_WARNING] : []),
  ];
}
