import { Alarm } from '../../core/clock';
import type { RecordList } from '../../storage/Records';
import type { Binding } from '../../ui/bindings';
import type { Canvas } from '../../ui/Canvas';
import { type AppContext, catchInputError, type View } from '../../ui/View';
import { drawProgressBar } from '../../ui/widgets/bars';

/**
 * The first slice of work is long, so that a short scan shows no progress bar. Later slices are short, so that Esc
 * responds.
 */
const FIRST_SLICE_MS = 300;
const SLICE_MS = 30;

/** Shows a progress bar while record files that are not yet in the index are replayed and checked. */
export class RecordsLoadingView implements View {
  private readonly scan: Generator<number, RecordList>;
  private readonly alarm: Alarm;
  private progress: number | undefined;

  constructor(
    private readonly context: AppContext,
    private readonly createNextView: (records: RecordList) => View,
  ) {
    this.scan = context.store.records.listInSteps();
    this.alarm = new Alarm(context.clock);
  }

  onShow(): void {
    this.runSlice(this.progress === undefined ? FIRST_SLICE_MS : SLICE_MS);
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
    if (!this.alarm.isSet) this.alarm.set(1, () => this.runSlice(SLICE_MS));
    drawProgressBar(canvas, 'Checking records that are new here', this.progress ?? 0);
  }

  private runSlice(ms: number): void {
    const { context } = this;
    for (const end = context.clock.now() + ms; context.clock.now() < end;) {
      const step = catchInputError(context, () => this.scan.next());
      if (!step) return context.back();
      if (step.done) return context.replace(this.createNextView(step.value));
      this.progress = step.value;
    }
    context.redraw();
  }
}
