import { InputError } from '../../core/errors';
import { follows } from '../../core/Rulebook';
import { GAMES } from '../../games';
import { lcrRulebook } from '../../games/lcr/rulebook';
import type { Store } from '../../storage/Store';
import type { Resumed } from '../../storage/Unfinished';
import { hasFullScreen } from '../../terminal/abilities';
import { screensFor } from '../../ui/GameEntry';
import type { Flags } from '../Flags';
import { type Opening, runFullScreen } from '../fullScreen';
import { warn } from '../output';
import { playPlain } from '../plainLcr';
import { type Basics, basicsFor } from '../services';

export async function run(flags: Flags): Promise<void> {
  const basics = basicsFor(flags);
  if (hasFullScreen() && !flags.has('plain')) return runFullScreen(basics, opening(flags, basics));
  const { replay, journal, skipped } = takeLast(basics.store);
  skipped.forEach(warn);
  if (follows(replay, lcrRulebook)) return playPlain(basics, flags, () => basics.store.play(replay, journal));
  journal.release();
  throw new InputError(
    'The last game is Tetris, which needs a full-screen terminal. Run lcr-tui resume in one.',
  );
}

export function opening(_flags: Flags, { store }: Basics): Opening {
  const { replay, journal, skipped } = takeLast(store);
  return (shell) => {
    if (skipped.length > 0) shell.notify(skipped[0], 'warning');
    return screensFor(GAMES, replay).resume(shell, replay, journal);
  };
}

/** The newest game that can be read, and why any newer ones could not be. */
function takeLast({ unfinished }: Store): Resumed & { skipped: string[] } {
  const skipped: string[] = [];
  for (const waiting of unfinished.list()) {
    try {
      return { ...unfinished.take(waiting), skipped };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skipped.push(error.message);
    }
  }
  throw new InputError(skipped.at(0) ?? 'There is no unfinished game. Start one with lcr-tui.');
}
