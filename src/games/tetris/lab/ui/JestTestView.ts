import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeError } from '../../../../core/errors';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import type { ViewContext } from '../../../../ui/View';
import { CopyView } from '../../../../ui/widgets/CopyView';
import { SAVE_TEST_KEY } from './keys';

const TITLE = 'Copied, if your terminal allows it. Paste it into __tests__/lab.test.ts.';
const TESTS_FOLDER = '__tests__';

/** Shows a jest test and copies it. It can also save the test, because some terminals refuse to copy. */
export class JestTestView extends CopyView {
  private readonly source: string;

  constructor(
    private readonly context: ViewContext,
    lines: readonly string[],
  ) {
    super(TITLE, lines);
    this.source = `${lines.join('\n')}\n`;
    context.copyToClipboard(this.source);
  }

  override getBindings(): Binding[] {
    return [...super.getBindings(), ...bindKeys([SAVE_TEST_KEY], { save: () => this.save() })];
  }

  /** Saves the test in a new file: with the project's tests if they are in the working directory, and else in it. */
  private save(): void {
    const isInProject = existsSync(join(process.cwd(), TESTS_FOLDER));
    const file = findUnusedFile(isInProject ? TESTS_FOLDER : '');
    try {
      writeFileSync(join(process.cwd(), file), this.source, { flag: 'wx' });
      this.context.notify(
        isInProject
          ? `Saved. Run it with: npx jest ${file}`
          : `Saved as ${file}. Move it to the project's __tests__ folder.`,
      );
    } catch (error) {
      this.context.notify(`Cannot write ${file}: ${describeError(error)}.`, 'warning');
    }
  }
}

function findUnusedFile(folder: string): string {
  for (let number = 1; ; number++) {
    const file = join(folder, `lab-${number}.test.ts`);
    if (!existsSync(join(process.cwd(), file))) return file;
  }
}
