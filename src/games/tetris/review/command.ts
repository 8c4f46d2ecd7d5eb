import { existsSync } from 'node:fs';
import type { CliCommand, InitialView, Program } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { printJson, printLines, printWarning, withProgress } from '../../../command/output';
import { InputError } from '../../../core/errors';
import { createInitialModel, type GameTypeLookup, getReplayTitle } from '../../../core/GameType';
import { peekText } from '../../../storage/files';
import { GAME_FILE_FORMAT, readFinishedGame, withFileName } from '../../../storage/gameFile';
import { hasFullScreen } from '../../../terminal/capabilities';
import { formatList } from '../../../text/format';
import { findFumens } from '../boards/fumen';
import { readFumenMoves, toBoardText } from '../boards/readBoard';
import { DEFAULT_RULES } from '../engine/rules';
import { getMode, MODES } from '../modes';
import type { ReviewInput } from '../replays/placements';
import { getPlayerGame, isTetrisReplay, type TetrisReplay } from '../replays/playedPieces';
import { readScopeFlags } from '../replays/scopeFlags';
import { readRulesFlag } from '../rulesFlag';
import { createFumenReviewInput } from './fumenInput';
import { createReviewInput } from './replayInput';
import { formatReview, toReviewJson } from './report';
import { type Review, runCoach } from './Review';
import { type ReviewTarget, selectReviewTarget } from './ReviewTarget';
import { formatJudgedCount, formatReviewScope, formatRoundProblem } from './reviewText';

/** The `lcr-tui review` command for a finished game of ours, or for a fumen. */
export const reviewCommand: CliCommand = { run, createInitialView: createFumenReviewView };

async function run(flags: Flags, program: Program): Promise<void> {
  const source = flags.getText('file') ?? '';
  if (!isFumenSource(source)) return printGameReview(source, flags, program);
  if (isReviewOnScreen(flags)) {
    const initialView = createFumenReviewView(flags);
    return program.runFullScreen(program.createServices(flags), initialView);
  }
  await printReview('Fumen', selectReviewTarget(readFumenInput(flags)), flags);
}

/** Returns whether a review that has a screen should open it, and not print. */
export function isReviewOnScreen(flags: Flags): boolean {
  return !flags.getExclusiveSwitch('json', 'plain') && hasFullScreen();
}

/** Reviews a target with a progress bar, and prints the result as text or as JSON. */
export async function printReview(title: string, target: ReviewTarget, flags: Flags): Promise<Review> {
  const isJson = flags.getExclusiveSwitch('json', 'plain') === 'json';
  const review = await withProgress('Reviewing', flags, (report) => runCoach(target, report));
  if (isJson) {
    for (const problem of target.problems) printWarning(formatRoundProblem(problem, true));
    if (review.unjudged > 0) printWarning(`${formatJudgedCount(target, review)}.`);
    printJson(toReviewJson(target, review));
  } else printLines(formatReview(title, target, review), flags);
  return review;
}

export function refuseRulesFlag(flags: Flags): void {
  if (flags.has('rules')) throw new InputError('--rules is for a fumen. A game is judged by its own rules.');
}

async function printGameReview(file: string, flags: Flags, program: Program): Promise<void> {
  const replay = readReviewableReplay(file, program.findGameType);
  refuseRulesFlag(flags);
  const input = withFileName(file, () => createReviewInput(replay));
  const names = input.players.map(({ name }) => name);
  const { player = 0, round } = readScopeFlags(flags, names, input.rounds);
  const scope = names.length > 1 ? ` (${formatReviewScope(names[player], round, input.rounds)})` : '';
  await printReview(getReplayTitle(replay) + scope, selectReviewTarget(input, { player, round }), flags);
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

/** Returns whether the argument is a fumen, a link to one, or a file that holds one and is not a game. */
function isFumenSource(source: string): boolean {
  if (!existsSync(source)) return toBoardText(source) !== undefined;
  const start = peekText(source);
  return !start.includes(`"${GAME_FILE_FORMAT}"`) && findFumens(start).length > 0;
}

function readFumenInput(flags: Flags): ReviewInput {
  const unused = ['player', 'round'].find((name) => flags.has(name));
  if (unused) throw new InputError(`--${unused} is for a match, and a fumen has one player and one round.`);
  const moves = readFumenMoves(flags.getText('file') ?? '');
  if (!moves) throw new InputError('That is one board. A review needs a fumen with a page for each piece.');
  return createFumenReviewInput(moves, readRulesFlag(flags) ?? DEFAULT_RULES);
}

function createFumenReviewView(flags: Flags): InitialView {
  const input = readFumenInput(flags);
  const { ReviewView } = require('./ui/ReviewView') as typeof import('./ui/ReviewView');
  return (context) => new ReviewView(context, input);
}
