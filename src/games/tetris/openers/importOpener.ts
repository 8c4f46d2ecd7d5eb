// Turns the pages of a fumen into the variations of an opener.

import { InputError } from '../../../core/errors';
import type { Diagram } from '../boards/fumen';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid, toGreyBoard } from '../engine/Grid';
import { getClearableHeights } from '../solver/findClear';
import { findReferenceQueue } from './bags';
import { ANY_PIECE, mirrorPicture, type OpenerPicture, type OpenerVariation } from './Opener';
import { MAX_OPENER_PIECES, OpenerPlan } from './OpenerPlan';
import {
  addPiecesToPicture,
  continuesBoard,
  correctMirroredColours,
  countFullRows,
  findBestSpin,
  getAddedPieces,
  removeFullRows,
  removeInsets,
} from './pictures';

/** The number of interpretations of one page that are searched for bags that build them. */
const MAX_INTERPRETATIONS = 4;
const UNKNOWN_GREY_REASON = 'the grey cells are not what an earlier page has left';
const NO_BAGS_REASON = 'no order of bags was found that builds the stack, even with hold';

/** The variations found in a fumen, and what was changed or skipped to get them. */
export interface ImportedOpener {
  readonly variations: readonly OpenerVariation[];
  readonly skippedPages: readonly { readonly page: number; readonly reason: string }[];
  /** The pages from which floating cells were removed. */
  readonly pagesWithInsets: readonly number[];
  /** The pages on which a piece was drawn in the colour of its mirror image. */
  readonly recolouredPages: readonly number[];
}

/** A variation, as far as one page has drawn it. */
interface Draft {
  readonly variation: OpenerVariation;
  readonly parent?: Draft;
  /** The variation with the spins that may follow it, longest first. */
  readonly endings: readonly OpenerVariation[];
  /** The first ending that some bags can build. If there is none, a later page may still complete the draft. */
  readonly buildableEnding?: OpenerVariation;
}

/** One way to interpret a page: which draft it continues, and with which corrections. */
interface Interpretation {
  readonly parent: Draft;
  readonly variation: OpenerVariation;
  readonly hasInsets: boolean;
  readonly isRecoloured: boolean;
}

interface PageResult extends Partial<Interpretation> {
  readonly page: number;
  readonly comment: string;
  readonly draft?: Draft;
  /** The reason to report if the page is skipped. */
  readonly reason: string;
}

/**
 * Returns the variations drawn in the pages of a fumen.
 * A page continues the latest earlier page that it fits, or else starts a new variation. Throws an `InputError` if no
 * page can be built.
 */
export function importOpener(diagrams: readonly Diagram[]): ImportedOpener {
  const drafts: Draft[] = [{ variation: [], endings: [[]] }];
  const pages = diagrams.map(({ picture, comment }, index): PageResult => {
    try {
      return { page: index + 1, comment, reason: NO_BAGS_REASON, ...addPage(drafts, picture) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { page: index + 1, comment, reason: error.message };
    }
  });
  const continued = new Set(drafts.filter(({ buildableEnding }) => buildableEnding).flatMap(getAncestors));
  const variations = drafts.flatMap((draft) => {
    const wantsPerfectClear = pages.some(
      (page) => page.draft === draft && mentionsPerfectClear(page.comment),
    );
    const clear =
      wantsPerfectClear && draft.buildableEnding && getPerfectClearEndings(draft.endings).find(isBuildable);
    if (clear) return [clear];
    return draft.buildableEnding && !continued.has(draft) ? [draft.buildableEnding] : [];
  });
  const used = pages.filter(({ draft }) => draft && (draft.buildableEnding || continued.has(draft)));
  const skippedPages = pages
    .filter((page) => !used.includes(page))
    .map(({ page, reason }) => ({ page, reason }));
  if (variations.length === 0) throw createImportError(diagrams, skippedPages);
  return {
    variations,
    skippedPages,
    pagesWithInsets: used.filter(({ hasInsets }) => hasInsets).map(({ page }) => page),
    recolouredPages: used.filter(({ isRecoloured }) => isRecoloured).map(({ page }) => page),
  };
}

/**
 * Adds the draft that a page draws, unless an earlier page drew the same one. Throws an `InputError` if the page is
 * invalid.
 */
function addPage(drafts: Draft[], picture: OpenerPicture): Interpretation & { draft: Draft } {
  let best: (Interpretation & { draft: Draft }) | undefined;
  for (const interpretation of getInterpretations(picture, drafts).slice(0, MAX_INTERPRETATIONS)) {
    const draft =
      drafts.find(({ variation }) => String(variation) === String(interpretation.variation)) ??
      createDraft(interpretation);
    if (draft.buildableEnding || !best) best = { ...interpretation, draft };
    if (draft.buildableEnding) break;
  }
  if (!best) throw new InputError(UNKNOWN_GREY_REASON);
  if (!drafts.includes(best.draft)) drafts.push(best.draft);
  return best;
}

function createDraft({ variation, parent }: Interpretation): Draft {
  const endings = getSpinEndings(variation);
  return { variation, parent, endings, buildableEnding: endings.find(isBuildable) };
}

/**
 * Returns a page's interpretations, likeliest first: unmirrored before mirrored, and continuing later pages before
 * earlier ones.
 */
function getInterpretations(original: OpenerPicture, drafts: readonly Draft[]): Interpretation[] {
  if (original.length === 0) throw new InputError('nothing is drawn');
  if (removeInsets(original, []).length === 0) throw new InputError('nothing stands on the floor');
  // Skip endings that clear the whole board, because any page could follow them.
  const starts = drafts
    .flatMap((parent) => parent.endings.map((variation) => ({ parent, variation })))
    .filter(({ variation }) => variation.length === 0 || getFinalBoard(variation).length > 0)
    .reverse();
  const errors: InputError[] = [];
  const interpretations = [original, mirrorPicture(original)].flatMap((picture) =>
    starts.flatMap(({ parent, variation }) => {
      const board = getFinalBoard(variation);
      const stack = removeInsets(picture, board);
      if (!continuesBoard(stack, board) || (picture !== original && variation.length === 0)) return [];
      try {
        const corrected = correctMirroredColours(stack, board);
        const hasInsets = String(stack) !== String(picture);
        const isRecoloured = String(corrected) !== String(stack);
        return [{ parent, variation: extendVariation(variation, corrected), hasInsets, isRecoloured }];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        errors.push(error);
        return [];
      }
    }),
  );
  if (interpretations.length === 0 && errors.length > 0) throw errors[0];
  return interpretations;
}

/**
 * Returns the variation with the picture's new pieces, if it has any. Throws an `InputError` if the result is too
 * tall or too long.
 */
function extendVariation(variation: OpenerVariation, picture: OpenerPicture): OpenerVariation {
  if (picture.length > Grid.HEIGHT) throw new InputError(`the stack is over ${Grid.HEIGHT} rows tall`);
  if (getAddedPieces(picture, getFinalBoard(variation)).length === 0) return variation;
  return new OpenerPlan([...variation, picture]).variation;
}

function isBuildable(variation: OpenerVariation): boolean {
  return findReferenceQueue(new OpenerPlan(variation)) !== undefined;
}

function getAncestors({ parent }: Draft): Draft[] {
  return parent ? [parent, ...getAncestors(parent)] : [];
}

function createImportError(
  diagrams: readonly Diagram[],
  skippedPages: ImportedOpener['skippedPages'],
): InputError {
  const first = skippedPages.find(({ page }) => diagrams[page - 1].picture.length > 0);
  if (!first) return new InputError('That fumen has no pieces.');
  const advice = first.reason === UNKNOWN_GREY_REASON ? ' Draw each piece in its colour.' : '';
  const others = skippedPages.length > 1 ? ' No other page can be built either.' : '';
  return new InputError(`Page ${first.page} is no opener: ${first.reason}.${advice}${others}`);
}

// Infers the endings that a diagram leaves to the player: spins into its open T-slots, and a perfect clear.

/** All solutions are computed when an exercise is generated, which takes too long for more pieces than this. */
const MAX_PIECES_TO_CLEAR = 7;
/** Matches comments such as `SDPC`, `PC 96%` and `8L 93%`, and the Japanese term for a perfect clear. */
const PERFECT_CLEAR_REGEX = /PC\b|\bPCs?(?![a-z])|perfect clear|\b\d+L [\d.]+%|パフェ/i;
const NO_PERFECT_CLEAR_REGEX = /\b(no|non|not|without)[ -](a )?(PC|perfect)/i;

function getFinalBoard(variation: OpenerVariation): OpenerPicture {
  return removeFullRows(variation.at(-1) ?? []);
}

/**
 * Returns the variation with all the T-spins that can follow it, then with one fewer, and so on down to none.
 * Diagrams often leave a T-slot open instead of drawing the spin.
 */
function getSpinEndings(variation: OpenerVariation): OpenerVariation[] {
  const { parts } = new OpenerPlan(variation);
  const spin = parts.length < MAX_OPENER_PIECES && findBestSpin(getFinalBoard(variation));
  const boardWithSpin = spin && addPiecesToPicture(getFinalBoard(variation), [spin]);
  const countParts = (kind: PieceType): number => parts.filter((part) => part.kind === kind).length;
  // A stack that has already used its T may have a slot for a single by accident.
  const isIntended =
    boardWithSpin &&
    (countFullRows(boardWithSpin) > 1 || countParts('T') < Math.max(...PIECE_TYPES.map(countParts)));
  return isIntended && boardWithSpin.length <= Grid.HEIGHT
    ? [...getSpinEndings([...variation, boardWithSpin]), variation]
    : [variation];
}

/**
 * Returns whether a page's comment asks for a perfect clear. The stack cannot show this, since many stacks allow one
 * by chance.
 */
function mentionsPerfectClear(comment: string): boolean {
  return PERFECT_CLEAR_REGEX.test(comment) && !NO_PERFECT_CLEAR_REGEX.test(comment);
}

/**
 * Extends each variation with each perfect clear that its empty cells allow, lowest first. A variation that ends on
 * an empty board gets none.
 */
function getPerfectClearEndings(variations: readonly OpenerVariation[]): OpenerVariation[] {
  return variations.flatMap((variation) => {
    const board = getFinalBoard(variation);
    return getClearableHeights(board)
      .filter(({ pieces }) => board.length > 0 && pieces <= MAX_PIECES_TO_CLEAR)
      .map(({ lines }) => {
        const rows = [...Array<string>(lines - board.length).fill('.'.repeat(Grid.WIDTH)), ...board];
        return [...variation, toGreyBoard(rows).map((row) => row.replaceAll('.', ANY_PIECE))];
      });
  });
}
