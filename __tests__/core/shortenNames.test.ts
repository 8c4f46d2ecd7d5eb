import { Random } from '../../src/core/Random';
import { getTextWidth, shortenNames } from '../../src/text/text';

test.each([
  [['Ann', 'Bartholomew'], 6, ['Ann', 'Barth…']],
  [['Grandma Rose', 'Grandpa Joe'], 6, ['G…Rose', 'Gr…Joe']],
  [['Grandma Rose', 'Grandpa Joe'], 8, ['Grandma…', 'Grandpa…']],
  [['Christopher', 'Christina'], 6, ['Ch…her', 'Ch…ina']],
  [['Grandma Smith', 'Grandpa Smith'], 6, ['G…ma …', 'G…pa …']],
  [['Player 21', 'Player 22'], 6, ['Pla…21', 'Pla…22']],
  [['Grandma Rose', 'Grandpa Joe'], 2, ['GR', 'GJ']],
  [['Master', 'Master'], 4, ['Mas…', 'Mas…']],
])('%j shortened to %d columns are %j', (names, width, expected) => {
  expect(shortenNames(names, width)).toEqual(expected);
});

test('different names stay different, and fit the width', () => {
  const random = Random.fromSeed(1, 'names');
  const PARTS = ['Grand', 'ma', 'pa', ' ', 'Smith', '田中', '1'];
  const createRandomName = () =>
    Array.from({ length: 2 + random.below(5) }, () => PARTS[random.below(PARTS.length)]).join('');
  for (let trial = 0; trial < 300; trial++) {
    const names = [...new Set(Array.from({ length: 2 + random.below(49) }, createRandomName))];
    const width = 3 + random.below(15);
    const labels = shortenNames(names, width);
    expect(new Set(labels).size).toBe(names.length);
    expect(Math.max(...labels.map(getTextWidth))).toBeLessThanOrEqual(width);
  }
});
