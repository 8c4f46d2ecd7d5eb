module.exports = {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  transform: {
    '\\.ts$': [
      'ts-jest',
      { tsconfig: { rootDir: '.', module: 'node16', target: 'es2023', isolatedModules: true } },
    ],
  },
  moduleNameMapper: { '^signal-exit$': '<rootDir>/scripts/noExitHooks.js' },
  setupFiles: ['<rootDir>/__tests__/support/setup.ts'],
  // A global is slow to reach from inside jest's sandbox, and the searches use these in every loop.
  sandboxInjectedGlobals: ['Math', 'Number', 'Object', 'Array', 'String', 'JSON', 'Map', 'Set', 'Infinity'],
  restoreMocks: true,
  maxWorkers: 2,
  // Generous, because some tests start real processes on a busy machine. No test asserts on speed.
  testTimeout: 60_000,
};
