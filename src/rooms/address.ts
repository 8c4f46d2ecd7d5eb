// Parses and formats the address of a room, and the commands with which friends join it.

import { isIP } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { InputError } from '../core/errors';
import { parseInteger } from '../core/numbers';
import { quoteInput } from '../text/text';
import { ANY_ADDRESS, LOOPBACK_ADDRESS } from './listenSetting';
import type { Invitation } from './messages';

export const DEFAULT_PORT = 5272;
export const PORT_RANGE = { min: 1, max: 65_535 };
const MAX_URL_LENGTH = 200;

/** Where a room listens, and the code that it asks for. */
export interface RoomAddress {
  readonly code: string;
  readonly host: string;
  readonly port: number;
}

const ADDRESS_PATTERN = /^([^@\s]+)@(?:\[([\w:.%]+)\]|([\w.-]+)|([\da-f]*:[\da-f]*:[\da-f:.]*))(?::(\w+))?$/i;
/** Patterns for a port that is separate from the host: after ssh's `-p` flag, or after a stray space. */
const SEPARATE_PORT_PATTERNS = [/(?:^|\s)-p\s*(\w+)/, /@\S+\s+:?\s*(\d+)$/];

/** Returns `HOST:PORT`, with brackets around an IPv6 address. */
export function formatHostPort({ host, port }: Omit<RoomAddress, 'code'>): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Parses `CODE@HOST:PORT` or either command that the lobby shows. Any text that was copied around it is ignored. */
export function parseAddress(text: string): RoomAddress {
  const input = text.slice(0, 500).trim();
  const words = `${input} ${input.replace(/\s*@\s*/, '@')}`.split(/ssh:\/\/|[.,]?(?:[\s'"`<>()|│]+|$)/i);
  const [, code, ...parts] = words.map((word) => ADDRESS_PATTERN.exec(word)).find(Boolean) ?? [];
  if (!input) throw new InputError('Paste the line that the host sent you, or type CODE@HOST:PORT.');
  if (!code) throw new InputError(`A room's address looks like CODE@HOST:PORT, not ${quoteInput(input)}.`);
  const port = parts.pop() ?? SEPARATE_PORT_PATTERNS.map((pattern) => pattern.exec(input)?.[1]).find(Boolean);
  const host = parts.join('').toLowerCase();
  return { code, host, port: port ? parseInteger(port, 'The port', PORT_RANGE) : DEFAULT_PORT };
}

/**
 * Parses the value of `--listen`. Host names other than `localhost` are rejected, because they would need a lookup.
 */
export function parseListenAddress(text: string): string {
  const address = text.trim().replace(/^\[(.*)\]$/, '$1');
  if (address.toLowerCase() === 'localhost') return LOOPBACK_ADDRESS;
  if (isIP(address)) return address;
  throw new InputError(
    `--listen takes an address: ${LOOPBACK_ADDRESS} for this machine, or ${ANY_ADDRESS} for the network. Not ${quoteInput(text)}.`,
  );
}

/** Parses the value of `--public-url`. The result ends in a slash, so that the page's relative addresses stay under it. */
export function parsePublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && url.href.length > MAX_URL_LENGTH)
    throw new InputError(`--public-url takes at most ${MAX_URL_LENGTH} characters.`);
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/*$/, '/');
  throw new InputError(
    `--public-url takes an address such as https://example.org/lcr, with no ?, # or password. Not ${quoteInput(text)}.`,
  );
}

/**
 * Returns the addresses at which a room listening on `address` can be reached, and whether only this machine can
 * reach it.
 */
export function getReachability(
  address: string,
  getInterfaces: () => NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces,
): Pick<Invitation, 'hosts' | 'isLocal'> {
  if (address !== ANY_ADDRESS && address !== '::')
    return { hosts: [address], isLocal: /^(::ffff:)?127\.|^::1$/.test(address) };
  const external = Object.values(getInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map((info) => info.address);
  // Home network addresses come before those of containers and tunnels.
  const rankHomeNetwork = (host: string): number => Number(host.startsWith('192.168.'));
  const hosts = external.sort((a, b) => rankHomeNetwork(b) - rankHomeNetwork(a)).slice(0, 4);
  return { hosts: hosts.length > 0 ? hosts : [LOOPBACK_ADDRESS], isLocal: false };
}

/**
 * Turns off the delay that newer OpenSSH adds to hide keystroke timing. Older versions are told to ignore the option.
 */
const NO_KEY_DELAY_FLAGS = '-o IgnoreUnknown=ObscureKeystrokeTiming -o ObscureKeystrokeTiming=no';

/**
 * Returns the two commands to send to a friend. The `ssh` command is split into parts, between which a line may
 * break.
 */
export function formatJoinCommands(
  { code, hosts: [host], port }: Invitation,
  isRealTime: boolean,
): { ssh: string[]; join: string } {
  return {
    ssh: [`ssh -p ${port} ${code}@${host}`, ...(isRealTime ? [NO_KEY_DELAY_FLAGS] : [])],
    join: `lcr-tui join ${code}@${formatHostPort({ host, port })}`,
  };
}

export const PLAIN_HTTP_WARNING =
  "Plain HTTP is not encrypted, so anyone who can read this network's traffic can learn the code.";

export function describeReachability({ isLocal }: Pick<Invitation, 'isLocal'>): string {
  return isLocal ? 'Only this machine can reach it' : 'Open to the network';
}
