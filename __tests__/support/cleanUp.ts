import { removeTempFolders } from './folders';
import { stopProcesses } from './processes';
import { closeApps } from './TestApp';

// Imported by every test file that starts the app or makes a folder.
afterEach(async () => {
  closeApps();
  await stopProcesses();
  removeTempFolders();
});
