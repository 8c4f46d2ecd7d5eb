// The screens of an import: the form for its paths, its progress, and the questions that follow it.

import { Alarm } from '../../../../core/clock';
import { InputError } from '../../../../core/errors';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { drawProgressBar } from '../../../../ui/widgets/bars';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { TextField } from '../../../../ui/widgets/TextField';
import { joinPastedLines, parseDroppedPaths } from '../droppedPaths';
import { describeImport, importReplays, type ImportReport, rankPlayers } from '../importReplays';
import { ImportStore } from '../ImportStore';
import { findOwnName } from '../TetrioProfile';
import { offerNewHandling } from './handlingOffer';
import { createNameQuestion } from './matchReview';

/** Room for the paths of a few hundred dropped files. */
const MAX_PATHS_LENGTH = 50_000;
const PATH_HELP =
  'Type the path of a .ttr or .ttrm file or of a folder, such as ~/Downloads, or drop files on this window.';

/** Asks for the replays to import. */
export class ImportForm extends Form {
  private readonly editor: TextField;

  constructor(context: AppContext) {
    const editor = new TextField('', MAX_PATHS_LENGTH);
    const start = (): void => {
      if (editor.text.trim() === '') throw new InputError(PATH_HELP);
      context.open(new ImportProgressView(context, parseDroppedPaths(editor.text)));
    };
    super({
      title: 'Import TETR.IO replays',
      fields: [{ label: 'Path', editor, getHelp: () => PATH_HELP }],
      submit: { label: 'Import', run: start },
    });
    this.editor = editor;
  }

  override onPaste(text: string): void {
    if (this.editor.text.length + text.length > MAX_PATHS_LENGTH)
      this.runOrShowError(() => {
        throw new InputError('Those are too many paths. Give their folder instead.');
      });
    else this.editor.insert(joinPastedLines(text));
  }
}

/** Imports one file at a time, so that Esc is answered in between. The files imported until then are kept. */
class ImportProgressView implements View {
  private readonly steps: Generator<number, ImportReport>;
  private readonly alarm: Alarm;
  private progress: number = 0;

  constructor(
    private readonly context: AppContext,
    paths: readonly string[],
  ) {
    this.steps = importReplays({ dataFolder: context.store.folder, paths, now: context.clock.date() });
    this.alarm = new Alarm(context.clock);
  }

  onHide(): void {
    this.alarm.clear();
  }

  onClose(): void {
    this.alarm.clear();
  }

  getBindings(): Binding[] {
    return [];
  }

  draw(canvas: Canvas): void {
    if (!this.alarm.isSet) this.alarm.set(1, () => this.importNext());
    drawProgressBar(canvas, 'Importing replays', this.progress);
  }

  private importNext(): void {
    const { context } = this;
    const step = catchInputError(context, () => this.steps.next());
    if (step && !step.done) {
      this.progress = step.value;
      return context.redraw();
    }
    context.back();
    if (step) showReport(context, step.value);
  }
}

/** Reports on an import. The form stays open only if nothing was imported, so that its path can be corrected. */
function showReport(context: AppContext, report: ImportReport): void {
  const reasons = report.refused.map(({ reason }) => reason);
  if (report.matches.length === 0) return context.open(new Dialog(context, 'Nothing was imported', reasons));
  context.back();
  const choices = [{ label: 'OK', run: () => askAfterImport(context, report) }];
  context.open(new Dialog(context, 'Imported', [describeImport(report).join(' '), ...reasons], choices));
}

/** Asks who the user is if they are in none of the matches, and then offers the handling of their latest match. */
function askAfterImport(context: AppContext, { matches, ownNames }: ImportReport): void {
  const offer = (names: readonly string[]): void => {
    const latest = matches.find((match) => findOwnName(names, match));
    const name = latest && findOwnName(names, latest);
    if (!latest || !name) return;
    const store = new ImportStore(context.store.folder);
    catchInputError(context, () => offerNewHandling(context, store.read(latest.id), name));
  };
  if (matches.some((match) => findOwnName(ownNames, match))) return offer(ownNames);
  context.open(
    createNameQuestion(context, rankPlayers(matches), matches, (name) => offer(name ? [name] : [])),
  );
}
