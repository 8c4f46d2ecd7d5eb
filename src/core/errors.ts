/** Thrown for wrong use or bad input. The user sees only the message, so it must give the cause and the remedy. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

const SYSTEM_ERROR_TEXTS: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file is in the way',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
};

/** Returns the code of a system error, such as `ENOENT`. */
export function getErrorCode(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

/** Returns the cause of an error in plain words. */
export function describeError(error: unknown): string {
  const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
  return SYSTEM_ERROR_TEXTS[getErrorCode(error) ?? ''] ?? String(hasMessage ? error.message : error);
}
