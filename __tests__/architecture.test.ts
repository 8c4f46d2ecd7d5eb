// Tests the rules of docs/internals/architecture.md that .dependency-cruiser.js cannot express.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

const SOURCE = join(__dirname, '../src');
const FILES = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter(
  (file) => /\.tsx?$/.test(file) && !file.endsWith('.d.ts'),
);
const readSource = (file: string) => readFileSync(join(SOURCE, file), 'utf8');

/** Returns the source files that a file imports, including those that it loads lazily. */
function getImports(file: string) {
  return ts
    .preProcessFile(readSource(file), true, true)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => join(SOURCE, dirname(file), fileName))
    .map((path) =>
      relative(SOURCE, [`${path}.ts`, `${path}.tsx`].find(existsSync) ?? join(path, 'index.ts')),
    );
}

/** Returns the two siblings, each a file or a folder, that contain two different files. */
function getSiblings(from: string, to: string) {
  const [fromParts, toParts] = [from.split(sep), to.split(sep)];
  const depth = fromParts.findIndex((part, index) => part !== toParts[index]) + 1;
  return [fromParts, toParts].map((parts) => parts.slice(0, depth).join('/'));
}

test('no folder imports a sibling that imports it back', () => {
  const imports = new Map<string, Set<string>>();
  for (const file of FILES) {
    for (const [from, to] of getImports(file).map((imported) => getSiblings(file, imported)))
      imports.set(from, (imports.get(from) ?? new Set<string>()).add(to));
  }
  const isInCycle = (start: string) => {
    const reached = new Set(imports.get(start));
    for (const next of reached) imports.get(next)?.forEach((further) => reached.add(further));
    return reached.has(start);
  };

  expect(imports.get('games')).toContain('core');
  expect([...imports.keys()].filter(isInCycle)).toEqual([]);
});

test('no two files export the same name', () => {
  const DECLARATION = /^export (?:abstract |async )*(?:class|const|function\*?|interface|let|type) (\w+)/gm;
  const filesByName = new Map<string, Set<string>>();
  for (const file of FILES) {
    for (const [, name] of readSource(file).matchAll(DECLARATION))
      filesByName.set(name, (filesByName.get(name) ?? new Set<string>()).add(file));
  }

  expect(filesByName.get('Grid')?.size).toBe(1);
  expect([...filesByName].filter(([, files]) => files.size > 1)).toEqual([]);
});

test('everything that the library exports has a doc comment', () => {
  const index = join(SOURCE, 'index.ts');
  const program = ts.createProgram([index], { module: ts.ModuleKind.Node16, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(index)!)!);
  const undocumented = exported.filter(
    (symbol) => checker.getAliasedSymbol(symbol).getDocumentationComment(checker).length === 0,
  );

  expect(exported.map(({ name }) => name)).toContain('computeOdds');
  expect(undocumented.map(({ name }) => name)).toEqual([]);
});
