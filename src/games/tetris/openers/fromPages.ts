// Turns the pages of a fumen into the ways of an opener.

import { InputError } from '../../../core/errors';
import type { Diagram } from '../boards/fumen';
import { Grid } from '../engine/Grid';
import { provenQueue } from './bags';
import { Blueprint } from './Blueprint';
import { boardAfter, mentionsPerfectClear, withPayOffs, withPerfectClears } from './endings';
import { mirrored, type Picture, type Way } from './Opener';
import { continues, piecesAdded, withoutInsets, withTwinsCorrected } from './pictures';

/** How many readings of one page are searched for bags that build them. */
const MOST_READINGS = 4;
const UNKNOWN_GREY = 'the grey cells are not what an earlier page has left';
const NO_BAGS = 'no order of bags was found that builds the stack, even with hold';

export interface ImportedOpener {
  readonly ways: readonly Way[];
  readonly leftOut: readonly { readonly page: number; readonly reason: string }[];
  /** The pages that are used without what floats on them. */
  readonly pagesWithInsets: readonly number[];
  /** The pages on which a piece had its mirror's colour. */
  readonly recolouredPages: readonly number[];
}

/** A way as far as one page has drawn it. */
interface Sketch {
  readonly way: Way;
  readonly parent?: Sketch;
  /** It with the spins that may follow, as `withPayOffs` gives them. */
  readonly endings: readonly Way[];
  /** The first of those that some bags build. Without one, a later page may still complete it. */
  readonly proved?: Way;
}

/** One way to understand a page. */
interface Reading {
  readonly parent: Sketch;
  readonly way: Way;
  readonly hasInsets: boolean;
  readonly isRecoloured: boolean;
}

interface ReadPage extends Partial<Reading> {
  readonly page: number;
  readonly comment: string;
  readonly sketch?: Sketch;
  /** Why it is left out, if it is. */
  readonly reason: string;
}

/**
 * The ways in the pages of a fumen. A page continues the latest one before it that it can, or else starts afresh.
 * Throws an `InputError` if no page can be built.
 */
export function waysFrom(diagrams: readonly Diagram[]): ImportedOpener {
  const sketches: Sketch[] = [{ way: [], endings: [[]] }];
  const pages = diagrams.map(({ picture, comment }, index): ReadPage => {
    try {
      return { page: index + 1, comment, reason: NO_BAGS, ...addPage(sketches, picture) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { page: index + 1, comment, reason: error.message };
    }
  });
  const continued = new Set(sketches.filter(({ proved }) => proved).flatMap(ancestorsOf));
  const ways = sketches.flatMap((sketch) => {
    const isToClear = pages.some((page) => page.sketch === sketch && mentionsPerfectClear(page.comment));
    const clear = isToClear && sketch.proved && withPerfectClears(sketch.endings).find(isBuildable);
    if (clear) return [clear];
    return sketch.proved && !continued.has(sketch) ? [sketch.proved] : [];
  });
  const used = pages.filter(({ sketch }) => sketch && (sketch.proved || continued.has(sketch)));
  const leftOut = pages.filter((page) => !used.includes(page)).map(({ page, reason }) => ({ page, reason }));
  if (ways.length === 0) throw refusal(diagrams, leftOut);
  return {
    ways,
    leftOut,
    pagesWithInsets: used.filter(({ hasInsets }) => hasInsets).map(({ page }) => page),
    recolouredPages: used.filter(({ isRecoloured }) => isRecoloured).map(({ page }) => page),
  };
}

/** Adds the sketch that a page draws, unless an earlier page drew it. Throws an `InputError` if it draws none. */
function addPage(sketches: Sketch[], picture: Picture): Reading & { sketch: Sketch } {
  let best: (Reading & { sketch: Sketch }) | undefined;
  for (const reading of readingsOf(picture, sketches).slice(0, MOST_READINGS)) {
    const sketch = sketches.find(({ way }) => String(way) === String(reading.way)) ?? sketchOf(reading);
    if (sketch.proved || !best) best = { ...reading, sketch };
    if (sketch.proved) break;
  }
  if (!best) throw new InputError(UNKNOWN_GREY);
  if (!sketches.includes(best.sketch)) sketches.push(best.sketch);
  return best;
}

function sketchOf({ way, parent }: Reading): Sketch {
  const endings = withPayOffs(way);
  return { way, parent, endings, proved: endings.find(isBuildable) };
}

/** The likeliest first: after the latest page that it can follow, and as it is drawn before it is mirrored. */
function readingsOf(drawn: Picture, sketches: readonly Sketch[]): Reading[] {
  if (drawn.length === 0) throw new InputError('nothing is drawn');
  if (withoutInsets(drawn, []).length === 0) throw new InputError('nothing stands on the floor');
  // A spin that clears the whole board would lead to any page.
  const starts = sketches
    .flatMap((parent) => parent.endings.map((way) => ({ parent, way })))
    .filter(({ way }) => way.length === 0 || boardAfter(way).length > 0)
    .reverse();
  const errors: InputError[] = [];
  const readings = [drawn, mirrored(drawn)].flatMap((picture) =>
    starts.flatMap(({ parent, way }) => {
      const board = boardAfter(way);
      const stack = withoutInsets(picture, board);
      if (!continues(stack, board) || (picture !== drawn && way.length === 0)) return [];
      try {
        const corrected = withTwinsCorrected(stack, board);
        const hasInsets = String(stack) !== String(picture);
        const isRecoloured = String(corrected) !== String(stack);
        return [{ parent, way: extended(way, corrected), hasInsets, isRecoloured }];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        errors.push(error);
        return [];
      }
    }),
  );
  if (readings.length === 0 && errors.length > 0) throw errors[0];
  return readings;
}

/** Returns the way with the picture's new pieces, if it has any. Throws an `InputError` if it is past a limit. */
function extended(way: Way, picture: Picture): Way {
  if (picture.length > Grid.HEIGHT) throw new InputError(`the stack is over ${Grid.HEIGHT} rows tall`);
  if (piecesAdded(picture, boardAfter(way)).length === 0) return way;
  return new Blueprint([...way, picture]).way;
}

function isBuildable(way: Way): boolean {
  return provenQueue(new Blueprint(way)) !== undefined;
}

function ancestorsOf({ parent }: Sketch): Sketch[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

function refusal(diagrams: readonly Diagram[], leftOut: ImportedOpener['leftOut']): InputError {
  const first = leftOut.find(({ page }) => diagrams[page - 1].picture.length > 0);
  if (!first) return new InputError('That fumen has no pieces.');
  const cure = first.reason === UNKNOWN_GREY ? ' Draw each piece in its colour.' : '';
  const others = leftOut.length > 1 ? ' No other page can be built either.' : '';
  return new InputError(`Page ${first.page} is no opener: ${first.reason}.${cure}${others}`);
}
