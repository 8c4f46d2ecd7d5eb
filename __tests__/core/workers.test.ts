import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(__dirname, '../..');
const TASK_PATTERN = /WorkerTask<typeof (\w+)> = \{\s*module: '([^']+)',\s*name: '(\w+)',?\s*\};/g;

const tasks = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) => [...readFileSync(join(ROOT, 'src', file), 'utf8').matchAll(TASK_PATTERN)])
  .map(([, declared, path, name]) => ({ declared, path, name }));

// The compiler cannot check a task's module and name, because they are strings.
test.each(tasks)('the worker task $declared names a function that is built', ({ declared, path, name }) => {
  expect(name).toBe(declared);
  expect(jest.requireActual<Record<string, unknown>>(join(ROOT, 'dist', path))[name]).toEqual(
    expect.any(Function),
  );
});
