import type { CliCommand, Program } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { printJson, printLines, withProgress } from '../../../command/output';
import { InputError } from '../../../core/errors';
import { createInitialModel, type GameTypeLookup, getReplayTitle } from '../../../core/GameType';
import { readFinishedGame, withFileName } from '../../../storage/gameFile';
import { formatList } from '../../../text/format';
import { getMode, MODES } from '../modes';
import { getPieceNumber } from '../replays/placements';
import { getPlayerGame, isTetrisReplay, type TetrisReplay } from '../replays/playedPieces';
import { readScopeFlags } from '../replays/scopeFlags';
import { COST_UNITS } from './costs';
import { findMistakes } from './findMistakes';
import { createReviewInput } from './replayInput';
import { formatReview } from './report';
import { selectReviewTarget } from './ReviewTarget';
import { formatReviewScope } from './reviewText';

/** The `lcr-tui review` command, which prints the costliest mistakes of a finished game. */
export const reviewCommand: CliCommand = { run };

async function run(flags: Flags, program: Program): Promise<void> {
  const file = flags.getText('file') ?? '';
  const replay = readReviewableReplay(file, program.findGameType);
  const input = withFileName(file, () => createReviewInput(replay));
  const { players, rounds } = input;
  const names = players.map(({ name }) => name);
  const { player = 0, round } = readScopeFlags(flags, names, rounds);
  const target = selectReviewTarget(input, { player, round });
  const { pieces, goal } = target;
  const mistakes = await withProgress('Reviewing', flags, (report) => findMistakes(pieces, goal, report));
  const title =
    getReplayTitle(replay) +
    (names.length > 1 ? ` (${formatReviewScope(names[player], round, rounds)})` : '');
  if (!flags.has('json')) return printLines(formatReview(title, target, mistakes), flags);
  printJson(
    mistakes.map(({ index, cost, reason }) => ({
      round: pieces[index].round,
      piece: getPieceNumber(pieces, index),
      cost,
      unit: COST_UNITS[goal].name,
      reason,
    })),
  );
}

function readReviewableReplay(file: string, library: GameTypeLookup): TetrisReplay {
  const replay = readFinishedGame(file, library);
  if (!isTetrisReplay(replay)) throw new InputError(`A review is for Tetris, and ${file} is another game.`);
  const { title, bot } = getMode(getPlayerGame(createInitialModel(replay)).setup);
  if (bot) return replay;
  const supportedModes = MODES.filter((mode) => mode.bot && !mode.watchedAt).map((mode) => mode.title);
  throw new InputError(
    `${file} is a game of ${title}, and the coach knows only ${formatList(supportedModes, 'and')}.`,
  );
}
