import { removeTempFolders } from './folders';
import { stopProcesses } from './processes';
import { closeApps } from './TestApp';

// Cleans up after each test. Every test file that starts the app or creates a folder must import this file.
afterEach(async () => {
  closeApps();
  await stopProcesses();
  removeTempFolders();
});
