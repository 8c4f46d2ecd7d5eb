import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../../../core/errors';
import { JsonFile } from '../../../../storage/JsonFile';
import { formatCount, formatList } from '../../../../text/format';
import { getTextWidth, quoteInput, stripControls } from '../../../../text/text';
import { readDiagrams } from '../../boards/readBoard';
import { Grid } from '../../engine/Grid';
import { OPENERS } from '../../openers/book';
import { type ImportedOpener, waysFrom } from '../../openers/fromPages';
import type { Opener } from '../../openers/Opener';
import { topicKey } from '../topics';
import type { Collection } from '../Trainer';

const MOST_PAGES = 60;
const WIDEST_NAME = 16;

const PICTURE = v.pipe(v.array(v.pipe(v.string(), v.regex(/^[.#*IOTSZJL]{10}$/))), v.maxLength(Grid.HEIGHT));
const OPENER = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  ways: v.pipe(v.array(v.pipe(v.array(PICTURE), v.nonEmpty())), v.nonEmpty()),
});

export function openersFile(folder: string): JsonFile<{ openers: readonly Opener[] }> {
  return new JsonFile<{ openers: readonly Opener[] }>(join(folder, 'openers.json'), {
    format: 'lcr-tui openers',
    version: 2,
    schema: v.object({ openers: v.array(OPENER) }),
    empty: { openers: [] },
  });
}

export const ownOpeners: Collection<readonly Opener[], ImportedOpener> = {
  help: 'Paste a fumen or its link, or name a file. Draw each piece in its colour, from an empty board. A page may go on from an earlier one, or be another variation. Mirrors and open T-slots need no page.',
  namesIn: (own) => own.map(({ name }) => name),
  study: (source) => waysFrom(readDiagrams(source, MOST_PAGES)),

  report({ ways, leftOut, pagesWithInsets, recolouredPages }) {
    const reasons = [...new Set(leftOut.map(({ reason }) => reason))].map((reason) => {
      const pages = leftOut.filter((one) => one.reason === reason).map(({ page }) => page);
      return `Left out ${pageList(pages)}: ${reason}.`;
    });
    const changes = [
      pagesWithInsets.length > 0 && `Dropped what floats above the stack on ${pageList(pagesWithInsets)}.`,
      recolouredPages.length > 0 &&
        `Corrected pieces drawn in their mirror's colour on ${pageList(recolouredPages)}.`,
      ...reasons,
    ].filter((change): change is string => !!change);
    return changes.length > 0 ? [`It has ${formatCount(ways.length, 'variation')}.`, ...changes] : [];
  },

  add({ folder }, typed, { ways }) {
    let name = nameFrom(typed);
    openersFile(folder).update(({ openers }) => {
      const namesake = [...OPENERS, ...openers].find((one) => topicKey(one.name) === topicKey(name));
      if (!namesake) return { openers: [...openers, { name, ways }] };
      if (JSON.stringify(namesake.ways) !== JSON.stringify(ways))
        throw new InputError(
          `There is already an opener called ${quoteInput(namesake.name)}. Choose another name.`,
        );
      // The same again, as from a shell's history.
      ({ name } = namesake);
      return { openers };
    });
    return name;
  },

  remove({ folder }, name) {
    openersFile(folder).update(({ openers }) => ({ openers: openers.filter((one) => one.name !== name) }));
  },
};

function pageList(pages: readonly number[]): string {
  return `${pages.length > 1 ? 'pages' : 'page'} ${formatList(pages.map(String), 'and')}`;
}

function nameFrom(typed: string): string {
  const name = stripControls(typed).trim().replace(/\s+/g, ' ');
  if (topicKey(name) === '') throw new InputError('Give the opener a name.');
  if (getTextWidth(name) > WIDEST_NAME) throw new InputError(`Keep the name to ${WIDEST_NAME} characters.`);
  return name;
}
