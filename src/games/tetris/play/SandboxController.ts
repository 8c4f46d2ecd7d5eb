import { Random } from '../../../core/Random';
import { type Binding, bindKeys, type KeyDef, withoutTakenKeys } from '../../../ui/bindings';
import { type AppContext, catchInputError, type View } from '../../../ui/View';
import type { ControlledBoard, Controller } from '../controllers/Controller';
import type { BoardEditor, PositionSources } from '../editor/BoardEditor';
import { SANDBOX_KEYS } from '../editor/ui/keys';
import type { PerfectClearHints } from '../editor/ui/PerfectClearHints';
import { getSandboxPosition } from '../editor/ui/SandboxPosition';
import type { GameEvent } from '../engine/events';
import type { SoloScene } from './ui/SoloScene';

// Loaded on demand, so that ordinary play loads neither the solver nor the fumen reader.
const lazy = {
  clearHints: () =>
    require('../editor/ui/PerfectClearHints') as typeof import('../editor/ui/PerfectClearHints'),
  editorView: () => require('../editor/ui/EditorView') as typeof import('../editor/ui/EditorView'),
  editor: () => require('../editor/BoardEditor') as typeof import('../editor/BoardEditor'),
  study: () => require('../study/Study') as typeof import('../study/Study'),
  studyView: () => require('../study/ui/StudyView') as typeof import('../study/ui/StudyView'),
};

/** Adds the sandbox tools to an editable game: the board editor, the perfect-clear search and the study screen. */
export class SandboxController implements Controller {
  private loadedClearHints: PerfectClearHints | undefined;
  /** The pattern and fumen last used in the editor, kept for the next time that it opens. */
  private sources: PositionSources = {};
  private readonly random: Random;

  constructor(
    private readonly context: AppContext,
    private readonly board: ControlledBoard,
    private readonly scene: SoloScene,
    /** Opens a view over the game. Play resumes without a pause when that view closes. */
    private readonly openView: (view: View) => void,
  ) {
    const { setup, elapsed } = board.getGame();
    this.random = Random.fromSeed(setup.seed, `patterns at ${elapsed}`);
  }

  /** Returns the sandbox's bindings, without any key that is already in `playerKeys`. */
  getBindings(playerKeys: readonly KeyDef[]): Binding[] {
    return bindKeys(withoutTakenKeys(playerKeys, SANDBOX_KEYS), {
      edit: () => this.openEditor(this.createEditor()),
      solve: () => this.toggleSearch(),
      study: () => this.openView(this.createStudyView(this.createEditor())),
    });
  }

  /** Opens the editor with pasted text. If the text is invalid, shows the error instead. */
  paste(text: string): void {
    const editor = this.createEditor();
    catchInputError(this.context, () => {
      editor.paste(text);
      this.openEditor(editor);
    });
  }

  start(): void {}

  onEvents(events: readonly GameEvent[]): void {
    if (!this.loadedClearHints?.isOn || events.every(({ type }) => type === 'moved')) return;
    if (events.some((event) => event.type === 'locked' && event.clear.perfect))
      return this.clearHints.turnOff();
    this.clearHints.setPosition(getSandboxPosition(this.board.getGame()));
    this.showClearHints();
  }

  stop(): void {}

  close(): void {
    this.loadedClearHints?.turnOff();
  }

  private get clearHints(): PerfectClearHints {
    return (this.loadedClearHints ??= new (lazy.clearHints().PerfectClearHints)(this.context, () =>
      this.showClearHints(),
    ));
  }

  private toggleSearch(): void {
    if (!this.clearHints.isOn) this.board.send('hint');
    this.clearHints.toggle(getSandboxPosition(this.board.getGame()));
  }

  private showClearHints(): void {
    const { scene, clearHints } = this;
    scene.panel.plan = clearHints.plan;
    scene.panel.hint = scene.panel.plan.at(0);
    scene.getAdviceLines = (width) => clearHints.getMessageLines(width);
    this.context.redraw();
  }

  private createEditor(): BoardEditor {
    const { grid, held } = this.board.getGame();
    return new (lazy.editor().BoardEditor)({ board: grid.snapshot(), held, ...this.sources }, this.random);
  }

  private openEditor(editor: BoardEditor): void {
    const { context, board, clearHints } = this;
    this.openView(
      new (lazy.editorView().EditorView)(
        context,
        board.getGame(),
        editor,
        clearHints,
        () => this.createStudyView(editor),
        () => this.applyEdit(editor),
      ),
    );
  }

  private createStudyView({ state }: BoardEditor): View {
    const board = state.board.filter((row) => row.includes('.'));
    const study = lazy.study().createSandboxStudy(this.board.getGame().rules.id, { ...state, board });
    return new (lazy.studyView().StudyView)(this.context, study);
  }

  /** Sends all the changes made in the editor as one command, so that a single undo reverts them. */
  private applyEdit({ editCommand, state: { pattern, pasted, shownPlacement } }: BoardEditor): void {
    this.sources = { pattern, pasted };
    if (editCommand) this.board.send(editCommand);
    this.scene.panel.hint ??= shownPlacement;
  }
}
