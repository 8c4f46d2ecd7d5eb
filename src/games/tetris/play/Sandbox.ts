import { Random } from '../../../core/Random';
import { type Binding, bindKeys, type KeyDef, withoutTakenKeys } from '../../../ui/bindings';
import { type AppContext, catchInputError, type View } from '../../../ui/View';
import type { Place, Seat } from '../controllers/Seat';
import type { Sketchpad, Sources } from '../editor/Sketchpad';
import type { ClearAdviser } from '../editor/ui/ClearAdviser';
import { SANDBOX_KEYS } from '../editor/ui/keys';
import { situationOf } from '../editor/ui/situation';
import type { GameEvent } from '../engine/events';
import type { SoloScene } from './ui/SoloScene';

// A game that is only played loads neither the solver nor the reader of fumens.
const lazy = {
  adviser: () => require('../editor/ui/ClearAdviser') as typeof import('../editor/ui/ClearAdviser'),
  editor: () => require('../editor/ui/EditorView') as typeof import('../editor/ui/EditorView'),
  pad: () => require('../editor/Sketchpad') as typeof import('../editor/Sketchpad'),
};

/** The tools beside a game that may be edited: the way to the editor and back, and the search for a perfect clear. */
export class Sandbox implements Seat {
  private loadedAdviser: ClearAdviser | undefined;
  /** They last from one visit to the editor to the next. */
  private sources: Sources = {};
  private readonly random: Random;

  constructor(
    private readonly context: AppContext,
    private readonly place: Place,
    private readonly scene: SoloScene,
    /** Opens a view, after which play goes on at once. */
    private readonly visit: (view: View) => void,
  ) {
    const { setup, elapsed } = place.game();
    this.random = Random.fromSeed(setup.seed, `patterns at ${elapsed}`);
  }

  /** `taken` are the player's own keys. */
  bindings(taken: readonly KeyDef[]): Binding[] {
    return bindKeys(withoutTakenKeys(taken, SANDBOX_KEYS), {
      edit: () => this.open(this.newPad()),
      solve: () => this.solve(),
    });
  }

  /** What cannot be read opens no editor. */
  paste(text: string): void {
    const pad = this.newPad();
    catchInputError(this.context, () => {
      pad.paste(text);
      this.open(pad);
    });
  }

  start(): void {}

  hear(events: readonly GameEvent[]): void {
    if (!this.loadedAdviser?.isOn || events.every(({ type }) => type === 'moved')) return;
    if (events.some((event) => event.type === 'locked' && event.clear.perfect)) return this.adviser.turnOff();
    this.adviser.consider(situationOf(this.place.game()));
    this.showAdvice();
  }

  stop(): void {}

  close(): void {
    this.loadedAdviser?.turnOff();
  }

  private get adviser(): ClearAdviser {
    return (this.loadedAdviser ??= new (lazy.adviser().ClearAdviser)(this.context, () => this.showAdvice()));
  }

  private solve(): void {
    if (!this.adviser.isOn) this.place.send('hint');
    this.adviser.toggle(situationOf(this.place.game()));
  }

  private showAdvice(): void {
    const { scene, adviser } = this;
    scene.panel.plan = adviser.plan;
    scene.panel.hint = scene.panel.plan.at(0);
    scene.advice = (width) => adviser.words(width);
    this.context.redraw();
  }

  private newPad(): Sketchpad {
    const { grid, held } = this.place.game();
    return new (lazy.pad().Sketchpad)({ board: grid.snapshot(), held, ...this.sources }, this.random);
  }

  private open(pad: Sketchpad): void {
    const { context, place, adviser } = this;
    this.visit(new (lazy.editor().EditorView)(context, place.game(), pad, adviser, () => this.adopt(pad)));
  }

  /** A whole visit is one command, so one undo takes it back. */
  private adopt({ edit, sketch: { pattern, pasted, shown } }: Sketchpad): void {
    this.sources = { pattern, pasted };
    if (edit) this.place.send(edit);
    this.scene.panel.hint ??= shown;
  }
}
