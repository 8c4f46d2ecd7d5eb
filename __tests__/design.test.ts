// Tests the design rules of the shape classes, which playing a game cannot show.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import ts from 'typescript';
import { BarShape, JShape, LShape, SquareShape, SShape, TShape, ZShape } from '../src';

const TETRIS = join(__dirname, '../src/games/tetris');
const SOURCES = readdirSync(TETRIS, { recursive: true, encoding: 'utf8' }).filter((file) =>
  file.endsWith('.ts'),
);
const readSource = (file: string) => readFileSync(join(TETRIS, file), 'utf8');

test.each([BarShape, JShape, LShape, SShape, TShape, ZShape])(
  'a shape is only a constructor: %p',
  (Shape) => {
    expect(Object.getOwnPropertyNames(Shape.prototype)).toEqual(['constructor']);
    expect(Object.getPrototypeOf(Shape).name).toBe('AbstractPiece');
  },
);

test.each([BarShape, JShape, LShape, SquareShape, SShape, TShape, ZShape])(
  'a constructor calls super, initialises the square array, and does nothing else: %p',
  ({ name }) => {
    const text = readSource(`engine/shapes/${name}.ts`);
    const [shape] = ts
      .createSourceFile('', text, ts.ScriptTarget.Latest, true)
      .statements.filter(ts.isClassDeclaration);
    const { body } = shape.members.find(ts.isConstructorDeclaration)!;
    expect(body!.statements.map((statement) => statement.getText())).toEqual([
      expect.stringMatching(/^super\(/),
      expect.stringMatching(/^this\.square = /),
    ]);
    expect(shape.members.filter(ts.isPropertyDeclaration)).toHaveLength(0);
  },
);

test('AbstractPiece implements Piece, and keeps the shared fields protected', () => {
  const text = readSource('engine/AbstractPiece.ts');
  expect(text).toContain('export abstract class AbstractPiece implements Piece');
  for (const field of ['color', 'grid', 'square'])
    expect(text).toMatch(new RegExp(`protected (readonly )?${field}\\b`));
});

test('Game knows its piece only as a Piece', () => {
  const text = readSource('engine/Game.ts');
  expect(text).toContain('get piece(): Piece');
  expect(text).not.toMatch(/AbstractPiece|(Bar|Square|[JLSTZ])Shape/);
});

test('the square overrides only how it turns', () => {
  expect(Object.getOwnPropertyNames(SquareShape.prototype)).toEqual([
    'constructor',
    'rotate',
    'rotationPath',
  ]);
});

test('only the list of shapes names them', () => {
  const naming = SOURCES.filter((file) =>
    /(instanceof|import \{) (Bar|Square|[JLSTZ])Shape/.test(readSource(file)),
  );
  expect(naming).toEqual([expect.stringMatching(/shapes.index\.ts$/)]);
});

test('no piece asks what class it is', () => {
  expect(readSource('engine/AbstractPiece.ts')).not.toMatch(/instanceof|\.constructor|kind [!=]==/);
});

test('a piece never asks the grid', () => {
  const text = readSource(SOURCES.find((file) => basename(file) === 'AbstractPiece.ts')!);
  expect(text).not.toMatch(/grid\.\w+/);
});

describe('the class diagram', () => {
  const report = readFileSync(join(__dirname, '../docs/assignments/design-report.md'), 'utf8');
  const [diagram] = /^classDiagram[^`]*/m.exec(report)!;
  const declarations = SOURCES.filter((file) => /^engine.(shapes.\w+Shape|(Abstract)?Piece)\.ts$/.test(file))
    .flatMap((file) => [
      ...ts.createSourceFile('', readSource(file), ts.ScriptTarget.Latest, true).statements,
    ])
    .filter((statement) => ts.isClassDeclaration(statement) || ts.isInterfaceDeclaration(statement))
    .filter(({ name }) => /(Piece|Shape)$/.test(name!.text));

  /** Returns a member as UML writes it. A destructured parameter has no name, so its type stands for it. */
  function formatMember(member: ts.ClassElement | ts.TypeElement) {
    const flags = ts.getCombinedModifierFlags(member);
    const visibility =
      flags & ts.ModifierFlags.Private ? '-' : flags & ts.ModifierFlags.Protected ? '#' : '+';
    const name = visibility + (member.name?.getText() ?? 'constructor');
    const type = (member as ts.PropertyDeclaration).type?.getText().replace('readonly ', '') ?? '';
    if (!ts.isFunctionLike(member) || ts.isGetAccessor(member)) return `${name}: ${type}`;
    const parameters = member.parameters.map(({ name, type }) =>
      (ts.isIdentifier(name) ? name : type!).getText(),
    );
    return `${name}(${parameters.join(', ')}) ${type}`.trim();
  }

  function getStereotypes(declaration: ts.Declaration) {
    if (ts.isInterfaceDeclaration(declaration)) return ['<<interface>>'];
    return ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Abstract ? ['<<abstract>>'] : [];
  }

  test('shows the inheritance of the shapes', () => {
    const arrows = declarations.flatMap(({ name, heritageClauses }) =>
      [...(heritageClauses ?? [])].map(
        ({ token, types }) =>
          `${types[0].getText()} ${token === ts.SyntaxKind.ExtendsKeyword ? '<|--' : '<|..'} ${name!.text}`,
      ),
    );
    expect(arrows.filter((arrow) => arrow.startsWith('AbstractPiece <|--'))).toHaveLength(7);
    expect(diagram.match(/\w+ <\|\S+ \w+/g)!.toSorted()).toEqual(arrows.toSorted());
  });

  test('lists every member', () => {
    const drawn = [...diagram.matchAll(/class (\w+) \{([^}]*)\}/g)].map(([, name, body]) => [
      name,
      body
        .trim()
        .split(/\s*\n\s*/)
        .toSorted(),
    ]);
    const declared = declarations.map((declaration) => [
      declaration.name!.text,
      [...getStereotypes(declaration), ...declaration.members.map(formatMember)].toSorted(),
    ]);
    expect(Object.fromEntries(drawn)).toEqual(Object.fromEntries(declared));
  });
});
