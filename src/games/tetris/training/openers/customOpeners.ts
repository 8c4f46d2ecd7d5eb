import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../../../core/errors';
import { groupBy } from '../../../../core/groupBy';
import { JsonFile } from '../../../../storage/JsonFile';
import { formatCount, formatList } from '../../../../text/format';
import { getTextWidth, quoteInput, stripControls } from '../../../../text/text';
import { readDiagrams } from '../../boards/readBoard';
import { Grid } from '../../engine/Grid';
import { OPENERS } from '../../openers/book';
import { type ImportedOpener, importOpener } from '../../openers/importOpener';
import type { Opener } from '../../openers/Opener';
import { toTopicKey } from '../topics';
import type { CustomTopics } from '../Trainer';

const MAX_PAGES = 60;
const MAX_NAME_WIDTH = 16;

const pictureSchema = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[.#*IOTSZJL]{10}$/))),
  v.maxLength(Grid.HEIGHT),
);
const openerSchema = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  ways: v.pipe(v.array(v.pipe(v.array(pictureSchema), v.nonEmpty())), v.nonEmpty()),
});

export function openOpenersFile(folder: string): JsonFile<{ openers: readonly Opener[] }> {
  return new JsonFile<{ openers: readonly Opener[] }>(join(folder, 'openers.json'), {
    format: 'lcr-tui openers',
    version: 2,
    schema: v.object({ openers: v.array(openerSchema) }),
    empty: { openers: [] },
  });
}

/** The openers that the player has added. They are stored in openers.json. */
export const customOpenerTopics: CustomTopics<readonly Opener[], ImportedOpener> = {
  help: 'Paste a fumen or its link, or name a file. Draw each piece in its colour, from an empty board. A page may go on from an earlier one, or be another variation. Mirrors and open T-slots need no page.',
  getNames: (openers) => openers.map(({ name }) => name),
  parse: (source) => importOpener(readDiagrams(source, MAX_PAGES)),

  getReport({ variations, skippedPages, pagesWithInsets: pagesWithFloatingCells, recolouredPages }) {
    const reasons = [...groupBy(skippedPages, ({ reason }) => reason)].map(
      ([reason, group]) => `Left out ${formatPageList(group.map(({ page }) => page))}: ${reason}.`,
    );
    const changes = [
      pagesWithFloatingCells.length > 0 &&
        `Dropped what floats above the stack on ${formatPageList(pagesWithFloatingCells)}.`,
      recolouredPages.length > 0 &&
        `Corrected pieces drawn in their mirror's colour on ${formatPageList(recolouredPages)}.`,
      ...reasons,
    ].filter((change): change is string => !!change);
    return changes.length > 0 ? [`It has ${formatCount(variations.length, 'variation')}.`, ...changes] : [];
  },

  add({ folder }, typedName, { variations }) {
    let name = parseOpenerName(typedName);
    openOpenersFile(folder).update(({ openers }) => {
      const existing = [...OPENERS, ...openers].find((entry) => toTopicKey(entry.name) === toTopicKey(name));
      if (!existing) return { openers: [...openers, { name, ways: variations }] };
      if (JSON.stringify(existing.ways) !== JSON.stringify(variations))
        throw new InputError(
          `There is already an opener called ${quoteInput(existing.name)}. Choose another name.`,
        );
      // The same opener was added again, for example from the shell's history.
      ({ name } = existing);
      return { openers };
    });
    return name;
  },

  remove({ folder }, name) {
    openOpenersFile(folder).update(({ openers }) => ({
      openers: openers.filter((entry) => entry.name !== name),
    }));
  },
};

function formatPageList(pages: readonly number[]): string {
  return `${pages.length > 1 ? 'pages' : 'page'} ${formatList(pages.map(String), 'and')}`;
}

function parseOpenerName(typedName: string): string {
  const name = stripControls(typedName).trim().replace(/\s+/g, ' ');
  if (toTopicKey(name) === '') throw new InputError('Give the opener a name.');
  if (getTextWidth(name) > MAX_NAME_WIDTH)
    throw new InputError(`Keep the name to ${MAX_NAME_WIDTH} characters.`);
  return name;
}
