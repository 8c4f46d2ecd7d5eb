import { Alarm } from '../../core/clock';
import type { RecordList } from '../../storage/Records';
import type { Binding } from '../../ui/bindings';
import type { Canvas } from '../../ui/Canvas';
import { type AppContext, catchInputError, type View } from '../../ui/View';
import { drawProgressBar } from '../../ui/widgets/bars';

/** Short work shows nothing. Long work is done in slices, so that Esc is heard. */
const FIRST_SLICE = 300;
const SLICE = 30;

/** Stands in for Records while files that the index does not know are played through. */
export class CheckingView implements View {
  private readonly survey: Generator<number, RecordList>;
  private readonly alarm: Alarm;
  private done: number | undefined;

  constructor(
    private readonly context: AppContext,
    private readonly then: (shelf: RecordList) => View,
  ) {
    this.survey = context.store.records.listInSteps();
    this.alarm = new Alarm(context.clock);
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

  getBindings(): Binding[] {
    return [];
  }

  draw(canvas: Canvas): void {
    if (!this.alarm.isSet) this.alarm.set(1, () => this.work(SLICE));
    drawProgressBar(canvas, 'Checking records that are new here', this.done ?? 0);
  }

  private work(ms: number): void {
    const { context } = this;
    for (const end = context.clock.now() + ms; context.clock.now() < end;) {
      const step = catchInputError(context, () => this.survey.next());
      if (!step) return context.back();
      if (step.done) return context.replace(this.then(step.value));
      this.done = step.value;
    }
    context.redraw();
  }
}
