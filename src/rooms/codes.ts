import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import { InputError } from '../core/errors';

/** Leaves out i, l and o, which are mistaken for digits and for each other. Ten of these letters hold 45 bits. */
const CODE_LETTERS = 'abcdefghjkmnpqrstuvwxyz';
const CODE_LENGTH = 10;
const [MIN_CODE_LENGTH, MAX_CODE_LENGTH] = [8, 64];

/** Returns a random room code or seat key. */
export function generateCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

/** Validates a room code that the host has chosen. A code must be safe to paste into a shell. */
export function parseRoomCode(text: string): string {
  const code = text.trim();
  if (code.length < MIN_CODE_LENGTH || code.length > MAX_CODE_LENGTH)
    throw new InputError(
      `A code must have ${MIN_CODE_LENGTH} to ${MAX_CODE_LENGTH} characters, not ${code.length}.`,
    );
  if (!/^\w[\w.-]*$/.test(code))
    throw new InputError(
      'A code takes the letters A to Z and digits, and after the first also - _ and dots.',
    );
  return code;
}

/** Compares two codes, ignoring case. It takes constant time, so that timing does not reveal how close a guess was. */
export function isSameCode(guess: string, code: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text.trim().toLowerCase()).digest();
  return timingSafeEqual(digest(guess), digest(code));
}

/** Returns a seed that is independent of all others, because guests see some seeds and must not predict the rest. */
export function generateSecretSeed(): number {
  return randomInt(2 ** 48 - 1);
}
