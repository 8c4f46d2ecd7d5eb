import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { InputError } from '../../../../src/core/errors';
import { openStudiesFile, parseStudyName } from '../../../../src/games/tetris/study/savedStudies';
import { getStudyQuestion } from '../../../../src/games/tetris/study/Study';
import '../../../support/cleanUp';
import { createTempFolder } from '../../../support/folders';
import { anyMutationOf } from '../../../support/mutations';

const SAMPLE = readFileSync(join(__dirname, '../../../samples/studies/1.json'), 'utf8');

test('a changed file gives boards that can be studied, or a message', () => {
  const file = openStudiesFile(createTempFolder());
  fc.assert(
    fc.property(anyMutationOf(SAMPLE), (text) => {
      writeFileSync(file.file, text);
      try {
        for (const study of file.read().studies)
          expect(getStudyQuestion(study).problem.lines).toBeLessThan(7);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});

test('a name is tidied, and must be neither empty nor too long', () => {
  expect(parseStudyName('  1st   PC ')).toBe('1st PC');
  expect(() => parseStudyName(' - ')).toThrow('Give the board a name');
  expect(() => parseStudyName('x'.repeat(19))).toThrow('18 characters');
});
