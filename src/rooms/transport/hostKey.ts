import { createHash } from 'node:crypto';
import { chmodSync, existsSync, linkSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils } from 'ssh2';
import { describeError, getErrorCode, InputError } from '../../core/errors';
import { makeFolder, OWNER_ONLY_MODE, readText } from '../../storage/files';

/** The bits of a file's mode that are not its owner's. */
const OTHERS = 0o077;

export interface HostKey {
  /** In OpenSSH's format, which has its own version. */
  readonly secret: string;
  readonly fingerprint: string;
}

/** As OpenSSH shows it, so that a guest can compare the two. */
export function fingerprintOf(publicKey: Buffer): string {
  return `SHA256:${createHash('sha256').update(publicKey).digest('base64').replace(/=+$/, '')}`;
}

function parsed(secret: string): HostKey | undefined {
  const key = utils.parseKey(secret);
  return key instanceof Error || !key?.isPrivateKey()
    ? undefined
    : { secret, fingerprint: fingerprintOf(key.getPublicSSH()) };
}

/** About one key in 200 that ssh2 makes is one that it cannot read. */
export function newHostKey(): HostKey {
  return parsed(utils.generateKeyPairSync('ed25519').private) ?? newHostKey();
}

/** This machine's key. It is made once, because guests remember it. */
export function hostKeyIn(folder: string): HostKey {
  const file = join(folder, 'host-key');
  try {
    if (!existsSync(file)) create(file, folder);
    // Only if need be, so that a key on a read-only disk still serves.
    if (statSync(file).mode & OTHERS) chmodSync(file, OWNER_ONLY_MODE);
  } catch (error) {
    throw new InputError(`Cannot write ${file}: ${describeError(error)}.`);
  }
  const key = parsed(readText(file, 100_000));
  if (!key)
    throw new InputError(`${file} is damaged. Delete it for a new key, of which guests will be warned.`);
  return key;
}

/** Whole or not at all, and never over the key of another copy that was quicker. */
function create(file: string, folder: string): void {
  const draft = `${file}.${process.pid}.tmp`;
  makeFolder(folder);
  try {
    writeFileSync(draft, newHostKey().secret, { mode: OWNER_ONLY_MODE });
    linkSync(draft, file);
  } catch (error) {
    if (getErrorCode(error) !== 'EEXIST') throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}
