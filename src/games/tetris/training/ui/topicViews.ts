import { describeError, InputError } from '../../../../core/errors';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import type { Choice } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { TextField } from '../../../../ui/widgets/TextField';
import { WorkerClient } from '../../../../workers/WorkerClient';
import type { WorkerTask } from '../../../../workers/WorkerTask';
import type { CustomTopics } from '../Trainer';
import type { TrainingSession } from '../TrainingSession';
import type { checkTopicSource, TopicCheckResult } from '../trainingWorker';

/** Creates the dialog for choosing a topic, and for adding or removing custom topics. */
export function createTopicDialog(
  context: AppContext,
  session: TrainingSession,
  onChoose: (topic?: string) => void,
): View {
  const { topic, trainer } = session;
  const { customTopics } = trainer;
  const choices: Choice[] = [undefined, ...session.topics].map((name) => ({
    label: name ?? 'A mix',
    run: () => onChoose(name),
  }));
  if (customTopics)
    choices.push({
      label: 'Add your own…',
      run: () => context.open(new AddTopicForm(context, session, customTopics, onChoose)),
    });
  if (customTopics && topic && session.isCustomTopic) {
    const remove = (): void => {
      customTopics.remove(session.trainerContext, topic);
      onChoose();
    };
    const answers = [
      { label: 'Keep it', run: () => undefined },
      { label: 'Remove it', run: () => catchInputError(context, remove) },
    ];
    const confirmation = new Dialog(
      context,
      `Remove ${topic}?`,
      ['Only its fumen can bring it back.'],
      answers,
    );
    choices.push({ label: `Remove ${topic}…`, run: () => context.open(confirmation) });
  } else if (customTopics)
    choices.push({ label: 'Remove your own…', isDisabled: true, run: () => undefined });
  return new Dialog(context, 'Practise', [], choices);
}

const CHECK_TASK: WorkerTask<typeof checkTopicSource> = {
  module: 'games/tetris/training/trainingWorker',
  name: 'checkTopicSource',
};

const MAX_SOURCE_LENGTH = 10_000;
const MAX_NAME_LENGTH = 40;

/** Opens a dialog that lists what was changed or left out of a new topic. Does nothing if the report is empty. */
export function showImportReport(context: AppContext, topic: string, report: readonly string[]): void {
  if (report.length > 0) context.open(new Dialog(context, `Added ${topic}`, report));
}

/** The form for adding a topic from a fumen. A worker checks the fumen first. */
export class AddTopicForm extends Form {
  private readonly source: TextField;
  private readonly worker: WorkerClient<typeof checkTopicSource>;

  constructor(
    context: AppContext,
    { name: trainer, trainerContext }: TrainingSession,
    customTopics: CustomTopics,
    onAdded: (topic: string) => void,
    pasted: string = '',
  ) {
    const source = new TextField('', MAX_SOURCE_LENGTH, 'v115@…');
    const name = new TextField('', MAX_NAME_LENGTH);
    const worker = new WorkerClient(CHECK_TASK, (error) =>
      context.notify(`The check stopped: ${describeError(error)}`, 'warning'),
    );
    const createHelpGetter = (text: string) => (): string => (worker.isBusy ? 'Thinking…' : text);
    const addTopic = (check: TopicCheckResult): void => {
      if ('error' in check) throw new InputError(check.error);
      const topic = customTopics.add(trainerContext, name.text, check.parsed);
      context.back();
      onAdded(topic);
      showImportReport(context, topic, customTopics.getReport(check.parsed));
    };
    const submit = (): void => {
      if (!source.text.trim()) throw new InputError('Paste a fumen first.');
      if (!name.text.trim()) return void (this.index = 1);
      worker.request({ trainer, source: source.text.trim() }, (check) => {
        this.runOrShowError(() => addTopic(check));
        context.redraw();
      });
    };
    super({
      title: 'Add your own',
      fields: [
        { label: 'Fumen', editor: source, getHelp: createHelpGetter(customTopics.help) },
        { label: 'Name', editor: name, getHelp: createHelpGetter('What to call it in the list of topics.') },
      ],
      submit: { label: 'Add', run: submit },
    });
    this.source = source;
    this.worker = worker;
    if (pasted) this.onPaste(pasted);
  }

  /** Joins pasted lines in the Fumen field, because a long fumen may be wrapped over several lines. */
  override onPaste(text: string): void {
    if (this.index > 0) return super.onPaste(text);
    this.source.insert(text.trim().replace(/\s+/g, ' '));
    this.index = 1;
  }

  /** Cancels the check, because its result would close the view that now covers the form. */
  onHide(): void {
    this.worker.cancel();
  }

  onClose(): void {
    this.worker.close();
  }
}
