// Checks that the code and the tests that the tour and the design report name exist.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const ROOT = join(__dirname, '..');
const readFile = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const parseFile = (path: string) => ts.createSourceFile('', readFile(path), ts.ScriptTarget.Latest, true);

/** Matches a link whose text is a name in backticks, and one whose text is a test's title in quotes. */
const CODE_LINK = /\[`([^`]+)`\]\(\.\.\/\.\.\/(src\/[^)]+)\)/g;
const TEST_LINK = /\["([^"]+)"\]\(\.\.\/\.\.\/(__tests__\/[^)]+)\)/g;

function findLinks(page: string, pattern: RegExp) {
  const links = [...readFile(`docs/assignments/${page}`).matchAll(pattern)];
  expect(links).not.toHaveLength(0);
  return links.map(([, text, path]) => ({ text, path }));
}

/** Returns the names that a file declares at its top level, and those of their members as `Class.member`. */
function findDeclaredNames(path: string) {
  return parseFile(path).statements.flatMap((statement) => {
    if (ts.isVariableStatement(statement))
      return statement.declarationList.declarations.map(({ name }) => name.getText());
    if (
      ts.isExportDeclaration(statement) &&
      statement.exportClause &&
      ts.isNamedExports(statement.exportClause)
    )
      return statement.exportClause.elements.map(({ name }) => name.text);
    if (ts.isFunctionDeclaration(statement)) return [statement.name!.text];
    if (!ts.isClassDeclaration(statement) && !ts.isInterfaceDeclaration(statement)) return [];
    const owner = statement.name!.text;
    return [owner, ...statement.members.map(({ name }) => `${owner}.${name?.getText()}`)];
  });
}

/** Returns the titles of the tests and groups under a node, as `group › test`, without the parameters after a colon. */
function findTestTitles(node: ts.Node, prefix = ''): string[] {
  const isTest = ts.isCallExpression(node) && /^(describe|test)\b/.test(node.expression.getText());
  if (!isTest || !ts.isStringLiteral(node.arguments[0]))
    return node.getChildren().flatMap((child) => findTestTitles(child, prefix));
  const title = prefix + node.arguments[0].text.replace(/: %.*/, '');
  return [title, ...findTestTitles(node.arguments[1], `${title} › `)];
}

describe.each(['tour.md', 'design-report.md'])('%s', (page) => {
  test('names only code that the linked file declares', () => {
    const links = findLinks(page, CODE_LINK);
    expect(links.filter(({ text, path }) => !findDeclaredNames(path).includes(text))).toEqual([]);
  });

  test('names only tests that the linked file has', () => {
    const links = findLinks(page, TEST_LINK);
    expect(links.filter(({ text, path }) => !findTestTitles(parseFile(path)).includes(text))).toEqual([]);
  });
});

test('npm run test:assignments runs exactly the test files that the tour links to', () => {
  const [, , ...paths] = JSON.parse(readFile('package.json')).scripts['test:assignments'].split(' ');
  const linked = new Set(findLinks('tour.md', TEST_LINK).map(({ path }) => path));
  expect(new Set(paths)).toEqual(linked);
});
