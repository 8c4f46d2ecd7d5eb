import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const tempFolders: string[] = [];

export function createTempFolder() {
  tempFolders.push(mkdtempSync(join(tmpdir(), 'lcr-tui-test-')));
  return tempFolders[tempFolders.length - 1];
}

export function removeTempFolders() {
  for (const folder of tempFolders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export function listFiles(...path: string[]) {
  const folder = join(...path);
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

export function createHomeWithSettings(settings: string | object) {
  const home = createTempFolder();
  writeFileSync(
    join(home, 'settings.jsonc'),
    typeof settings === 'string' ? settings : JSON.stringify(settings),
  );
  return home;
}
