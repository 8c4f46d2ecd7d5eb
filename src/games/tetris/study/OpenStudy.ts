import { InputError } from '../../../core/errors';
import { type BoardPages, readPages, toPastedBoardText } from '../boards/readBoard';
import { isPatternText } from '../editor/BoardEditor';
import { parseCommentOptions } from '../solver/commentOptions';
import { QueuePatternList, splitPatterns } from '../solver/QueuePatternList';
import type { MissedQueues } from './drill';
import { deleteStudy, type SavedStudy, saveMissedQueues, saveStudy } from './savedStudies';
import { checkStudyHeight, type Study, withPastedBoard } from './Study';

/** The fumen or picture that the board was pasted from. */
interface PastedSource {
  readonly pages: BoardPages;
  readonly page: number;
  readonly notes: readonly string[];
}

/**
 * The study on the screen, with its name and its missed queues. Invalid input throws an `InputError`, and changes
 * nothing.
 */
export class OpenStudy {
  /** The name under which the study was last saved or opened. */
  name: string | undefined;
  /** Whether the study is the same as the saved study of that name. */
  isSaved: boolean = false;
  pasted: PastedSource | undefined;
  private missed: readonly string[] = [];

  /** `onChange` is called whenever `study` has become another question. */
  constructor(
    public study: Study,
    private readonly folder: string,
    private readonly onChange: () => void,
  ) {}

  /** The drill's missed queues. They are stored at once if the study is saved. */
  get missedQueues(): MissedQueues {
    return {
      get: () => this.missed,
      set: (queues) => {
        this.missed = queues;
        if (this.name && this.isSaved) saveMissedQueues(this.folder, this.name, queues);
      },
    };
  }

  change(changes: Partial<Study>): void {
    const study = { ...this.study, ...changes };
    const toKey = ({ board, pattern, lines, rules, hasHalfTurns }: Study): string =>
      JSON.stringify([board, pattern, lines, rules, hasHalfTurns]);
    if (toKey(study) === toKey(this.study)) return;
    if (String(study.board) !== String(this.study.board)) [this.missed, this.pasted] = [[], undefined];
    [this.study, this.isSaved] = [study, false];
    this.onChange();
  }

  /** Loads pasted text, which may be a pattern, a fumen or a picture of a board. */
  paste(text: string): void {
    if (isPatternText(text)) return this.change({ pattern: parsePatternText(text) });
    const board = toPastedBoardText(text);
    if (!board) throw new InputError('That is not a fumen, a picture of a board, or a pattern.');
    this.openPage(readPages(board, 'What was pasted', true), 1);
  }

  turnPage(step: 1 | -1): void {
    if (!this.pasted) return;
    const { pages, page } = this.pasted;
    if (page + step >= 1 && page + step <= pages.count) this.openPage(pages, page + step);
  }

  open({ name, missed, ...study }: SavedStudy): void {
    [this.study, this.name, this.missed] = [study, name, missed];
    [this.isSaved, this.pasted] = [true, undefined];
    this.onChange();
  }

  save(name: string): void {
    checkStudyHeight(this.study.board);
    saveStudy(this.folder, { name, ...this.study, missed: this.missed });
    [this.name, this.isSaved] = [name, true];
  }

  /** Deletes a saved study. If that is the open one, it stays on the screen without a name. */
  deleteSaved(name: string): void {
    deleteStudy(this.folder, name);
    if (name === this.name) [this.name, this.isSaved] = [undefined, false];
  }

  private openPage(pages: BoardPages, page: number): void {
    const opened = pages.open(page);
    const start = opened.withPiecePlaced ?? opened;
    if (pages.count === 1) checkStudyHeight(start.board);
    const { hasHold, unsupported } = parseCommentOptions(start.comment ?? '');
    const unused = [...(hasHold === false ? ['-H no'] : []), ...unsupported];
    const study = withPastedBoard(this.study, start);
    if (String(study.board) !== String(this.study.board)) this.name = undefined;
    this.change(study);
    const notes = [...start.notes, ...unused.map((option) => `Its ${option} is not used here.`)];
    this.pasted = { pages, page, notes };
  }
}

/** Returns typed or pasted patterns on one line, without their comments. Throws an `InputError` if they are invalid. */
export function parsePatternText(text: string): string {
  if (text.trim() === '') return '';
  QueuePatternList.parse(text);
  return text
    .split(/[\r\n]+/)
    .flatMap(splitPatterns)
    .map((pattern) => pattern.trim())
    .join(';');
}
