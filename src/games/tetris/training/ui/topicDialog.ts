import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import type { Choice } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import type { Lesson } from '../Lesson';
import { TopicForm } from './TopicForm';

/** What to practise, and the ways to add and remove topics of one's own. */
export function topicDialog(context: AppContext, lesson: Lesson, choose: (topic?: string) => void): View {
  const { topic, trainer } = lesson;
  const { collection } = trainer;
  const choices: Choice[] = [undefined, ...lesson.topics].map((one) => ({
    label: one ?? 'A mix',
    run: () => choose(one),
  }));
  if (collection)
    choices.push({
      label: 'Add your own…',
      run: () => context.open(new TopicForm(context, lesson, collection, choose)),
    });
  if (collection && topic && lesson.isTopicOwn) {
    const remove = (): void => {
      collection.remove(lesson.desk, topic);
      choose();
    };
    const answers = [
      { label: 'Keep it', run: () => undefined },
      { label: 'Remove it', run: () => catchInputError(context, remove) },
    ];
    const question = new Dialog(context, `Remove ${topic}?`, ['Only its fumen can bring it back.'], answers);
    choices.push({ label: `Remove ${topic}…`, run: () => context.open(question) });
  } else if (collection) choices.push({ label: 'Remove your own…', isDisabled: true, run: () => undefined });
  return new Dialog(context, 'Practise', [], choices);
}
