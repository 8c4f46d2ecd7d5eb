// Where a room is, as friends pass it round.

import { isIP } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { InputError } from '../core/errors';
import { parseInteger } from '../core/numbers';
import { quoteInput } from '../text/text';
import type { Invitation } from './messages';

export const USUAL_PORT = 5272;
export const PORTS = { min: 1, max: 65_535 };
export const [THIS_MACHINE, THE_NETWORK] = ['127.0.0.1', '0.0.0.0'];

export interface Address {
  readonly code: string;
  readonly host: string;
  readonly port: number;
}

const ADDRESS = /^([^@\s]+)@(?:\[([\w:.%]+)\]|([\w.-]+)|([\da-f]*:[\da-f]*:[\da-f:.]*))(?::(\w+))?$/i;
/** As ssh's flag, or after a stray space. */
const PORT_APART = [/(?:^|\s)-p\s*(\w+)/, /@\S+\s+:?\s*(\d+)$/];

export function placeOf({ host, port }: Omit<Address, 'code'>): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Takes `CODE@HOST:PORT` or either of the lines that a lobby shows, with whatever was copied around it. */
export function parseAddress(text: string): Address {
  const typed = text.slice(0, 500).trim();
  const words = `${typed} ${typed.replace(/\s*@\s*/, '@')}`.split(/ssh:\/\/|[.,]?(?:[\s'"`<>()|│]+|$)/i);
  const [, code, ...parts] = words.map((word) => ADDRESS.exec(word)).find(Boolean) ?? [];
  if (!typed) throw new InputError('Paste the line that the host sent you, or type CODE@HOST:PORT.');
  if (!code) throw new InputError(`A room's address looks like CODE@HOST:PORT, not ${quoteInput(typed)}.`);
  const port = parts.pop() ?? PORT_APART.map((pattern) => pattern.exec(typed)?.[1]).find(Boolean);
  const host = parts.join('').toLowerCase();
  return { code, host, port: port ? parseInteger(port, 'The port', PORTS) : USUAL_PORT };
}

/** Only an address, because a name would be looked up elsewhere. */
export function parseListen(text: string): string {
  const address = text.trim().replace(/^\[(.*)\]$/, '$1');
  if (address.toLowerCase() === 'localhost') return THIS_MACHINE;
  if (isIP(address)) return address;
  throw new InputError(
    `--listen takes an address: ${THIS_MACHINE} for this machine, or ${THE_NETWORK} for the network. Not ${quoteInput(text)}.`,
  );
}

/** The addresses at which a room that listens on `address` is found, and whether only from this machine. */
export function reachOf(
  address: string,
  interfaces: () => NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces,
): Pick<Invitation, 'hosts' | 'isLocal'> {
  if (address !== THE_NETWORK && address !== '::')
    return { hosts: [address], isLocal: /^(::ffff:)?127\.|^::1$/.test(address) };
  const outward = Object.values(interfaces())
    .flatMap((all) => all ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map((one) => one.address);
  // A home network's comes before those of containers and tunnels.
  const isHome = (host: string): number => Number(host.startsWith('192.168.'));
  const hosts = outward.sort((a, b) => isHome(b) - isHome(a)).slice(0, 4);
  return { hosts: hosts.length > 0 ? hosts : [THIS_MACHINE], isLocal: false };
}

/** Newer OpenSSH delays each key to hide its timing. An older one must be told to ignore the option. */
const NO_KEY_DELAY = '-o IgnoreUnknown=ObscureKeystrokeTiming -o ObscureKeystrokeTiming=no';

/** Returns the two commands to send to a friend. The `ssh` one is in parts, between which it may be broken. */
export function invitationLines(
  { code, hosts: [host], port }: Invitation,
  isRealTime: boolean,
): { ssh: string[]; join: string } {
  return {
    ssh: [`ssh -p ${port} ${code}@${host}`, ...(isRealTime ? [NO_KEY_DELAY] : [])],
    join: `lcr-tui join ${code}@${placeOf({ host, port })}`,
  };
}

export function reachText({ isLocal }: Invitation): string {
  return isLocal ? 'Only this machine can reach it' : 'Open to the network';
}
