module.exports = {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  transform: {
    '\\.ts$': [
      'ts-jest',
      { tsconfig: { rootDir: '.', module: 'node16', target: 'es2023', isolatedModules: true } },
    ],
  },
  setupFiles: ['<rootDir>/__tests__/support/setup.ts'],
  restoreMocks: true,
  maxWorkers: 2,
  // Generous, because some tests start real processes on a busy machine. No test asserts on speed.
  testTimeout: 60_000,
};
