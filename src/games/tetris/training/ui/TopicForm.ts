import { describeError, InputError } from '../../../../core/errors';
import type { AppContext } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { TextField } from '../../../../ui/widgets/TextField';
import { WorkerClient } from '../../../../workers/WorkerClient';
import type { WorkerTask } from '../../../../workers/WorkerTask';
import type { Lesson } from '../Lesson';
import type { Collection } from '../Trainer';
import type { checkTopicSource, Finding } from '../trainingWorker';

const CHECK_TASK: WorkerTask<typeof checkTopicSource> = {
  module: 'games/tetris/training/trainingWorker',
  name: 'checkTopicSource',
};

const LONGEST_SOURCE = 10_000;
const LONGEST_NAME = 40;

/** Says what was left out of a topic that has just been added, if anything was. */
export function showReport(context: AppContext, topic: string, report: readonly string[]): void {
  if (report.length > 0) context.open(new Dialog(context, `Added ${topic}`, report));
}

/** Adds a topic from a fumen, which a worker checks first. */
export class TopicForm extends Form {
  private readonly source: TextField;
  private readonly worker: WorkerClient<typeof checkTopicSource>;

  constructor(
    context: AppContext,
    { name: trainer, desk }: Lesson,
    collection: Collection,
    onAdded: (topic: string) => void,
    pasted: string = '',
  ) {
    const source = new TextField('', LONGEST_SOURCE, 'v115@…');
    const name = new TextField('', LONGEST_NAME);
    const worker = new WorkerClient(CHECK_TASK, (error) =>
      context.notify(`The check stopped: ${describeError(error)}`, 'warning'),
    );
    const help = (text: string) => (): string => (worker.isBusy ? 'Thinking…' : text);
    const keep = (finding: Finding): void => {
      if ('refusal' in finding) throw new InputError(finding.refusal);
      const topic = collection.add(desk, name.text, finding.study);
      context.back();
      onAdded(topic);
      showReport(context, topic, collection.report(finding.study));
    };
    const submit = (): void => {
      if (!source.text.trim()) throw new InputError('Paste a fumen first.');
      if (!name.text.trim()) return void (this.index = 1);
      worker.request({ trainer, source: source.text.trim() }, (finding) => {
        this.runOrShowError(() => keep(finding));
        context.redraw();
      });
    };
    super({
      title: 'Add your own',
      fields: [
        { label: 'Fumen', editor: source, getHelp: help(collection.help) },
        { label: 'Name', editor: name, getHelp: help('What to call it in the list of topics.') },
      ],
      submit: { label: 'Add', run: submit },
    });
    this.source = source;
    this.worker = worker;
    if (pasted) this.onPaste(pasted);
  }

  /** A fumen may be wrapped over lines, which are no list. */
  override onPaste(text: string): void {
    if (this.index > 0) return super.onPaste(text);
    this.source.insert(text.trim().replace(/\s+/g, ' '));
    this.index = 1;
  }

  /** An answer must not close whatever has covered the form. */
  onHide(): void {
    this.worker.cancel();
  }

  onClose(): void {
    this.worker.close();
  }
}
