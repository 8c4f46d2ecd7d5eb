import { InputError } from '../../core/errors';
import type { Binding } from '../bindings';
import type { Canvas } from '../Canvas';
import { centreRect } from '../Rect';
import type { View, ViewContext } from '../View';

/** The work that a `WaitingView` waits for, and what to do with its outcome. */
export interface PendingTask<T> {
  /** The text that says what the user is waiting for. */
  readonly text: string;
  readonly work: Promise<T>;
  /** Called with the result. This and `onFailed` are called after the view has closed. */
  onDone(result: T): void;
  onFailed(error: InputError): void;
  /** Called with a result that arrives after the user has pressed Esc, so that the work can be undone. */
  onAbandoned(result: T): void;
}

/** Shows a line of text until slow background work has finished. */
export class WaitingView<T> implements View {
  private isOpen: boolean = true;

  constructor(
    private readonly context: ViewContext,
    private readonly task: PendingTask<T>,
  ) {
    task.work.then(
      (result) => (this.closeIfOpen() ? task.onDone(result) : task.onAbandoned(result)),
      (error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        if (this.closeIfOpen()) task.onFailed(error);
      },
    );
  }

  onClose(): void {
    this.isOpen = false;
  }

  getBindings(): Binding[] {
    return [];
  }

  draw(canvas: Canvas): void {
    canvas.write(
      centreRect(canvas.area, canvas.area.width, 1),
      [[this.task.text, canvas.theme.dim]],
      'centre',
    );
  }

  /** Closes this view and every view above it. Returns false if it was already closed. */
  private closeIfOpen(): boolean {
    if (!this.isOpen) return false;
    this.context.backTo(this);
    this.context.back();
    return true;
  }
}
