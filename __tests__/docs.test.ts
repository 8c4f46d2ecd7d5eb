// Checks that the manual's relative links resolve, and that the README leads to every page.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';

const ROOT = join(__dirname, '..');

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => posix.join('docs', ...name.split(sep))),
];

/** The three ways to write a link or an image: inline, as a reference definition, and in HTML. */
const LINK_PATTERNS = [/\]\(([^)\s]+)[^)]*\)/g, /^\[[^\]]+\]:\s+(\S+)/gm, /\b(?:src|href)="([^"]+)"/g];

interface Link {
  /** The target's path from the root of the repository. */
  path: string;
  anchor?: string;
}

/** Returns a page's text without its fenced code blocks, which hold neither links nor headings. */
function readProse(page: string): string {
  return readFileSync(join(ROOT, page), 'utf8').replace(/^ *```[^]*?^ *```/gm, '');
}

/** Returns a page's links and images, except those that lead to other sites. */
function findLinks(page: string): Link[] {
  const text = readProse(page).replace(/`[^`\n]*`/g, '');
  return LINK_PATTERNS.flatMap((pattern) => [...text.matchAll(pattern)].map((match) => match[1]))
    .filter((target) => !/^[a-z]+:/.test(target))
    .map((target) => {
      const [file, anchor] = decodeURI(target).split('#');
      return { path: file === '' ? page : posix.join(posix.dirname(page), file), anchor };
    });
}

/** Returns the anchors that GitHub gives a page's headings. A repeated heading gets -1, -2 and so on. */
function findAnchors(page: string): string[] {
  const slugs = [...readProse(page).matchAll(/^#{1,6} +(.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/\]\([^)]*\)|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return repeats === 0 ? slug : `${slug}-${repeats}`;
  });
}

function isBroken({ path, anchor }: Link): boolean {
  if (!existsSync(join(ROOT, path))) return true;
  return anchor !== undefined && path.endsWith('.md') && !findAnchors(path).includes(anchor);
}

test.each(PAGES)('every link and image in %s resolves', (page) => {
  expect(findLinks(page).filter(isBroken)).toEqual([]);
});

test('every page can be reached from the README', () => {
  const reached = new Set(['README.md']);
  // The loop also visits the pages that it adds to the set.
  for (const page of reached) {
    for (const { path } of findLinks(page)) if (PAGES.includes(path)) reached.add(path);
  }
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
});
