const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const ts = require('typescript-eslint');

const nodeGlobals = {
  require: 'readonly',
  module: 'writable',
  process: 'readonly',
  __dirname: 'readonly',
  console: 'readonly',
};

const MODES = 'src/games/tetris/modes';
const modeNames = readFileSync(join(__dirname, MODES, 'all.ts'), 'utf8').match(/(?<=export \{ )\w+/g);
const modeName = `Literal[value=/^(${modeNames.join('|')})$/]`;

const MODE_NAME_TESTS = [
  `BinaryExpression > ${modeName}`,
  `SwitchCase > ${modeName}`,
  `CallExpression[callee.property.name=/^(includes|has|startsWith|endsWith|indexOf)$/] ${modeName}`,
  `ArrayExpression > ${modeName}`,
].map((selector) => ({ selector, message: 'Ask the mode what it does, and not what it is called.' }));

const DIRECT_OUTPUT = {
  selector:
    "MemberExpression:matches([property.name='write'][object.property.name=/^std(out|err)$/], [object.name='console'])",
  message: 'Print through command/output.ts, which strips control characters.',
};

const restricting = (files, selectors) => ({
  files,
  rules: { 'no-restricted-syntax': ['error', ...selectors] },
});

module.exports = defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs', globals: nodeGlobals } },
  { files: ['**/*.{ts,tsx}'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      // Lazy loading must be synchronous, or keys typed meanwhile would reach the wrong screen.
      '@typescript-eslint/no-require-imports': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      eqeqeq: 'error',
    },
  },
  restricting(['src/**/*.ts'], [DIRECT_OUTPUT, ...MODE_NAME_TESTS]),
  restricting(['src/command/output.ts', 'src/cli/warmUp.ts', 'src/terminal/**/*.ts'], MODE_NAME_TESTS),
  restricting([`${MODES}/**/*.ts`], [DIRECT_OUTPUT]),
  {
    files: ['src/games/*/{model,engine,modes}/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'performance',
        'process',
        'setTimeout',
        'setInterval',
        'setImmediate',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
