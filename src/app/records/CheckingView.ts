import { Alarm } from '../../core/clock';
import type { Shelf } from '../../storage/Records';
import type { Binding } from '../../ui/bindings';
import type { Canvas } from '../../ui/Canvas';
import { guarded, type Shell, type View } from '../../ui/View';
import { drawProgress } from '../../ui/widgets/progress';

/** Short work shows nothing. Long work is done in slices, so that Esc is heard. */
const FIRST_SLICE = 300;
const SLICE = 30;

/** Stands in for Records while files that the index does not know are played through. */
export class CheckingView implements View {
  private readonly survey: Generator<number, Shelf>;
  private readonly alarm: Alarm;
  private done: number | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly then: (shelf: Shelf) => View,
  ) {
    this.survey = shell.store.records.survey();
    this.alarm = new Alarm(shell.clock);
  }

  onShow(): void {
    this.work(this.done === undefined ? FIRST_SLICE : SLICE);
  }

  onHide(): void {
    this.alarm.clear();
  }

  onClose(): void {
    this.alarm.clear();
  }

  bindings(): Binding[] {
    return [];
  }

  draw(canvas: Canvas): void {
    if (!this.alarm.isSet) this.alarm.set(1, () => this.work(SLICE));
    drawProgress(canvas, 'Checking records that are new here', this.done ?? 0);
  }

  private work(ms: number): void {
    const { shell } = this;
    for (const end = shell.clock.now() + ms; shell.clock.now() < end;) {
      const step = guarded(shell, () => this.survey.next());
      if (!step) return shell.back();
      if (step.done) return shell.replace(this.then(step.value));
      this.done = step.value;
    }
    shell.redraw();
  }
}
