// The tests that need Chromium. `npm test` leaves them out, so that it passes on a machine with no browser.
module.exports = {
  ...require('./jest.config'),
  testMatch: ['<rootDir>/__tests__/browser/*.browser.ts'],
  testTimeout: 120_000,
};
