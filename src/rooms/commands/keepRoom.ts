import { type Program, requireFullScreen, type Services } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { printLines, printWarning } from '../../command/output';
import { describeError } from '../../core/errors';
import { exitWithSignal, FATAL_SIGNALS } from '../../terminal/ProcessGuard';
import type { AppContext } from '../../ui/View';
import { describeReachability, formatJoinCommands, parseListenAddress, PORT_RANGE } from '../address';
import type { HostedRoom, RoomResumeState } from '../HostedRoom';
import { hostView, openRoom, type Wish } from '../ui/hosting';
import type { RoomCapableGame } from '../ui/RoomCapableGame';

type Place = Pick<Wish, 'listen' | 'port'>;

/** Guests who do not hang up must not keep the process alive. */
const LONGEST_ENDING = 2000;

export function placeIn(flags: Flags, usual: Place): Place {
  const listen = flags.getText('listen');
  return {
    listen: listen === undefined ? usual.listen : parseListenAddress(listen),
    port: flags.getInteger('port', { ...PORT_RANGE, min: 0 }) ?? usual.port,
  };
}

/** Opens a room, and runs it until it is closed: with the host's screen, or without one if the host has no `name`. */
export async function keepRoom(
  program: Program<RoomCapableGame>,
  services: Services,
  wish: Omit<Wish, 'warn'>,
  name: string | undefined,
  resumption?: RoomResumeState,
): Promise<void> {
  let screen: AppContext | undefined;
  const tell = (text: string): void => (screen ? screen.notify(text, 'warning') : printWarning(text));
  if (name !== undefined) requireFullScreen('Hosting', 'Without one, add --headless.');
  const hosting = await openRoom(services, program.games, { ...wish, warn: tell }, resumption);
  if (name === undefined) runHeadless(services, hosting);
  else
    program.runFullScreen(services, (context) => hostView((screen = context), program.games, hosting, name));
}

function runHeadless({ store, conflictCopies }: Services, hosting: HostedRoom): void {
  conflictCopies.forEach(printWarning);
  const { invitation } = hosting.room.lobby;
  const { ssh, join } = formatJoinCommands(invitation, hosting.room.gameManager.selectedGame.isRealTime);
  let isEnding = false;
  const end = (last: () => void): void => {
    if (isEnding) return;
    isEnding = true;
    setTimeout(last, LONGEST_ENDING);
    void hosting.close().then(last);
    store.close().forEach(printWarning);
  };
  store.retryQueue.onWarning = printWarning;
  for (const signal of FATAL_SIGNALS) process.on(signal, () => end(() => exitWithSignal(signal)));
  process.on('uncaughtException', (error) => {
    printWarning(`Stopped by a fault: ${describeError(error)}`);
    end(() => process.exit(1));
  });
  printLines([
    'The room is open. Send a friend either line:',
    `  ${ssh.join(' ')}`,
    `  ${join}`,
    `Host key ${invitation.fingerprint}`,
    `${describeReachability(invitation)}. The earliest guest leads, and Ctrl-C closes it.`,
  ]);
}
