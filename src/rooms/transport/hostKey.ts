import { createHash } from 'node:crypto';
import { chmodSync, existsSync, linkSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils } from 'ssh2';
import { describeError, getErrorCode, InputError } from '../../core/errors';
import { makeFolder, OWNER_ONLY_MODE, readText } from '../../storage/files';

/** The permission bits of a file that apply to anyone but its owner. */
const GROUP_AND_OTHER_BITS = 0o077;

/** The SSH key that identifies this machine to guests. */
export interface HostKey {
  /** The key in OpenSSH's format, which carries its own version. */
  readonly privateKey: string;
  readonly fingerprint: string;
}

/** Returns a public key's fingerprint as OpenSSH shows it, so that a guest can compare the two. */
export function getKeyFingerprint(publicKey: Buffer): string {
  return `SHA256:${createHash('sha256').update(publicKey).digest('base64').replace(/=+$/, '')}`;
}

function parseHostKey(privateKey: string): HostKey | undefined {
  const key = utils.parseKey(privateKey);
  return key instanceof Error || !key?.isPrivateKey()
    ? undefined
    : { privateKey, fingerprint: getKeyFingerprint(key.getPublicSSH()) };
}

/** Generates a key, and retries if needed: ssh2 cannot parse about one in 200 of the keys that it generates. */
export function generateHostKey(): HostKey {
  return parseHostKey(utils.generateKeyPairSync('ed25519').private) ?? generateHostKey();
}

/** Returns this machine's host key, creating it on first use. The key is stored because guests remember it. */
export function loadHostKey(folder: string): HostKey {
  const file = join(folder, 'host-key');
  try {
    if (!existsSync(file)) createKeyFile(file, folder);
    // The mode is changed only if needed, so that a key on a read-only disk still works.
    if (statSync(file).mode & GROUP_AND_OTHER_BITS) chmodSync(file, OWNER_ONLY_MODE);
  } catch (error) {
    throw new InputError(`Cannot write ${file}: ${describeError(error)}.`);
  }
  const key = parseHostKey(readText(file, 100_000));
  if (!key)
    throw new InputError(`${file} is damaged. Delete it for a new key, of which guests will be warned.`);
  return key;
}

/** Writes a new key file atomically. It never overwrites a key that another process created first. */
function createKeyFile(file: string, folder: string): void {
  const tempFile = `${file}.${process.pid}.tmp`;
  makeFolder(folder);
  try {
    writeFileSync(tempFile, generateHostKey().privateKey, { mode: OWNER_ONLY_MODE });
    linkSync(tempFile, file);
  } catch (error) {
    if (getErrorCode(error) !== 'EEXIST') throw error;
  } finally {
    rmSync(tempFile, { force: true });
  }
}
