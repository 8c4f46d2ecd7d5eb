import { createChoiceSetting, createToggleSetting } from '../../../../core/Setting';
import { bindKeys } from '../../../../ui/bindings';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { createDraftField } from '../../../../ui/widgets/FormField';
import { TextField } from '../../../../ui/widgets/TextField';
import { RULES_SETTING } from '../../modes/options';
import { MAX_CLEAR_LINES } from '../../solver/space';
import { type OpenStudy, parsePatternText } from '../OpenStudy';
import { findSavedStudy, openStudiesFile, parseStudyName, type SavedStudy } from '../savedStudies';
import { DELETE_STUDY_KEY } from './keys';

const MAX_PATTERN_LENGTH = 10_000;
const MAX_NAME_LENGTH = 40;
const PATTERN_HELP =
  '* is any piece, [SZ] one of those, [^T] any but T, *p4 four different pieces, and *! a whole bag. Write a held piece first, and put ; between patterns. Leave it empty for a fresh bag.';

const AUTOMATIC_LINES = 0;
const LINES_SETTING = createChoiceSetting(
  {
    key: 'lines',
    label: 'Rows',
    help: 'The rows to clear. Auto is four if the board and the pattern allow that.',
  },
  Array.from({ length: MAX_CLEAR_LINES + 1 }, (_, lines) => lines),
  (lines) => (lines === AUTOMATIC_LINES ? 'auto' : String(lines)),
);
const HALF_TURNS_SETTING = createToggleSetting(
  {
    key: 'halfTurns',
    label: 'Half turns',
    help: 'Whether solutions may need a half turn. Published figures leave them out.',
  },
  false,
);
const STUDY_RULES_SETTING = { ...RULES_SETTING, help: 'The rule set whose kicks apply to this board.' };

/** The form for the pattern, the rows and the rules. */
export class QuestionForm extends Form {
  constructor(context: AppContext, open: OpenStudy) {
    const { study } = open;
    const pattern = new TextField(study.pattern, MAX_PATTERN_LENGTH, 'a fresh bag');
    const draft = {
      lines: study.lines ?? AUTOMATIC_LINES,
      rules: study.rules,
      hasHalfTurns: study.hasHalfTurns,
    };
    const run = (): void => {
      const lines = draft.lines === AUTOMATIC_LINES ? undefined : draft.lines;
      open.change({ ...draft, lines, pattern: parsePatternText(pattern.text) });
      context.back();
    };
    super({
      title: 'Queues to study',
      fields: [
        { label: 'Pattern', editor: pattern, getHelp: () => PATTERN_HELP },
        createDraftField(LINES_SETTING, draft, 'lines'),
        createDraftField(STUDY_RULES_SETTING, draft, 'rules'),
        createDraftField(HALF_TURNS_SETTING, draft, 'hasHalfTurns'),
      ],
      submit: { label: 'Search', run },
    });
  }

  /** Keeps pasted lines apart as patterns, where a form would join them into one. */
  override onPaste(text: string): void {
    super.onPaste(this.runOrShowError(() => parsePatternText(text)) ?? text);
  }
}

/** Creates the form for saving a study. It asks before replacing a saved study other than the open one. */
export function createSaveForm(context: AppContext, open: OpenStudy): View {
  const field = new TextField(open.name ?? '', MAX_NAME_LENGTH);
  const save = (name: string): void => {
    open.save(name);
    context.back();
    context.notify(`Saved as ${name}.`);
  };
  const run = (): void => {
    const name = parseStudyName(field.text);
    const existing = findSavedStudy(context.store.folder, name);
    if (!existing || existing.name === open.name) return save(name);
    const choices = [
      { label: 'Keep it', run: () => undefined },
      { label: 'Replace it', run: () => catchInputError(context, () => save(name)) },
    ];
    context.open(new Dialog(context, `Replace ${existing.name}?`, ['A saved board has that name.'], choices));
  };
  const getHelp = (): string =>
    'The board is saved with its pattern, and with the queues that you miss in its drill.';
  return new Form({
    title: 'Save this board',
    fields: [{ label: 'Name', editor: field, getHelp }],
    submit: { label: 'Save', run },
  });
}

/** Opens the list of saved studies, in which one can be chosen or deleted. */
export function showSavedStudies(context: AppContext, open: OpenStudy): void {
  const studies = catchInputError(context, () => openStudiesFile(context.store.folder).read().studies);
  if (studies?.length === 0) context.notify('No board is saved.');
  if (!studies?.length) return;
  const sorted = studies.toSorted((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
  const choices = sorted.map((saved) => ({ label: saved.name, run: () => open.open(saved) }));
  const dialog = new Dialog(context, 'Saved boards', [], choices);
  dialog.shortcuts = bindKeys([DELETE_STUDY_KEY], {
    delete: () => context.open(createDeleteDialog(context, open, sorted[dialog.selectedIndex])),
  });
  context.open(dialog);
}

function createDeleteDialog(context: AppContext, open: OpenStudy, { name }: SavedStudy): View {
  const remove = (): void => {
    open.deleteSaved(name);
    context.notify(`Deleted ${name}.`);
  };
  const choices = [
    { label: 'Keep it', run: () => showSavedStudies(context, open) },
    { label: 'Delete it', run: () => catchInputError(context, remove) },
  ];
  return new Dialog(context, `Delete ${name}?`, [], choices);
}
