import type { CliCommand, InitialView, Program, Services } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import { printLines, printWarning } from '../../../../command/output';
import { InputError } from '../../../../core/errors';
import { formatList } from '../../../../text/format';
import { quoteInput } from '../../../../text/text';
import { readScopeFlags } from '../../replays/scopeFlags';
import { isReviewOnScreen, printReview, refuseRulesFlag } from '../../review/command';
import type { Mistake } from '../../review/findMistakes';
import { type ReviewTarget, selectReviewTarget } from '../../review/ReviewTarget';
import { formatNewPuzzles, formatReviewScope } from '../../review/reviewText';
import { saveAsPuzzles } from '../../review/savedMistakes';
import { createTetrioReviewSource } from '../../review/tetrioInput';
import { readTetrioFile } from '../../tetrio/commands/tetrioFile';
import { getTetrioModeTitle } from '../../tetrio/matchText';
import { type SimulatedGame, simulateGame } from '../../tetrio/simulateGame';
import { getPlayerIndex, type TetrioMatch } from '../../tetrio/TetrioMatch';
import { findOwnName, TetrioProfile } from '../TetrioProfile';

/** The `lcr-tui review` command for a TETR.IO replay. */
export const tetrioReviewCommand: CliCommand = { run, createInitialView };

const NO_NAME_HINT = 'For puzzles from your mistakes, first run lcr-tui import FILE --player NAME.';

interface ReviewRequest {
  readonly match: TetrioMatch;
  readonly games: readonly SimulatedGame[];
  /** The player to review: the one in `--player`, or the user, or the only one. */
  readonly name: string | undefined;
  readonly round: number | undefined;
  readonly ownNames: readonly string[];
}

async function run(flags: Flags, program: Program): Promise<void> {
  const services = program.createServices(flags);
  if (isReviewOnScreen(flags)) return program.runFullScreen(services, createInitialView(flags, services));
  const request = readRequest(flags, services);
  const { match, name, round, ownNames } = request;
  if (name === undefined) {
    const choices = formatList(match.players.map((player) => quoteInput(player.name)));
    throw new InputError(`Say whom to review: --player must be ${choices}.`);
  }
  const target = selectTarget(request, name);
  const title = `${getTetrioModeTitle(match)} (${formatReviewScope(name, round, match.rounds)})`;
  const { mistakes } = await printReview(title, target, flags);
  if (ownNames.length === 0 && mistakes.length > 0 && !flags.has('json')) printLines([NO_NAME_HINT], flags);
  if (name !== findOwnName(ownNames, match)) return;
  const added = saveReview(services, match.id, name, target, mistakes);
  if (added > 0 && !flags.has('json')) printLines([formatNewPuzzles(added)], flags);
}

function createInitialView(flags: Flags, services: Services): InitialView {
  const request = readRequest(flags, services);
  const { match, games, name, round, ownNames } = request;
  const { createMatchReview, createPlayerQuestion } =
    require('../ui/matchReview') as typeof import('../ui/matchReview');
  if (name !== undefined) selectTarget(request, name);
  return (context) => {
    if (name === undefined) return createPlayerQuestion(context, { match, games }, round);
    // Until the user has said who they are, the player whom they ask about is the likeliest to want the puzzles.
    const ownName = ownNames.length > 0 ? findOwnName(ownNames, match) : name;
    return createMatchReview(context, { match, games }, { name, round, ownName });
  };
}

function readRequest(flags: Flags, { store }: Services): ReviewRequest {
  const match = readTetrioFile(flags.getText('file') ?? '');
  refuseRulesFlag(flags);
  const names = match.players.map(({ name }) => name);
  const { player, round } = readScopeFlags(flags, names, match.rounds);
  const ownNames = new TetrioProfile(store.folder).readNames();
  const usualName = names.length === 1 ? names[0] : findOwnName(ownNames, match);
  const name = player === undefined ? usualName : names[player];
  return { match, games: match.games.map(simulateGame), name, round, ownNames };
}

/** Returns a player's placements. Throws an `InputError` that says why if there are none. */
function selectTarget({ match, games, round }: ReviewRequest, name: string): ReviewTarget {
  const player = getPlayerIndex(match, name);
  const target = selectReviewTarget(createTetrioReviewSource(match, games, undefined), { player, round });
  if (target.pieces.length > 0) return target;
  const cause = target.problems.at(0)?.text ?? `${name} placed no piece${round ? ` in round ${round}` : ''}.`;
  throw new InputError(`There is nothing to review. ${cause}`);
}

/** Keeps the user's mistakes for Puzzles and Records, and returns the number of new puzzles. A failure only warns. */
function saveReview(
  { store, clock }: Services,
  matchId: string,
  name: string,
  target: ReviewTarget,
  mistakes: readonly Mistake[],
): number {
  try {
    new TetrioProfile(store.folder).addReview(matchId, name, target, mistakes);
    return saveAsPuzzles(store.folder, target, mistakes, clock.date());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printWarning(error.message);
    return 0;
  }
}
