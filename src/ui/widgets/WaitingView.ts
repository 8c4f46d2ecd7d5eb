import { InputError } from '../../core/errors';
import type { Binding } from '../bindings';
import type { Canvas } from '../Canvas';
import { centred } from '../Rect';
import type { View, ViewContext } from '../View';

export interface Errand<T> {
  /** What is being waited for. */
  readonly text: string;
  readonly work: Promise<T>;
  /** Each is called once this view has closed. */
  done(result: T): void;
  failed(error: InputError): void;
  /** Undoes work that ended after Esc had given it up. */
  abandon(result: T): void;
}

/** Stands in while something slow is done elsewhere. */
export class WaitingView<T> implements View {
  private isOpen: boolean = true;

  constructor(
    private readonly display: ViewContext,
    private readonly errand: Errand<T>,
  ) {
    errand.work.then(
      (result) => (this.leave() ? errand.done(result) : errand.abandon(result)),
      (error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        if (this.leave()) errand.failed(error);
      },
    );
  }

  onClose(): void {
    this.isOpen = false;
  }

  bindings(): Binding[] {
    return [];
  }

  draw(canvas: Canvas): void {
    canvas.write(
      centred(canvas.area, canvas.area.width, 1),
      [[this.errand.text, canvas.theme.dim]],
      'centre',
    );
  }

  /** Says whether it was still open. */
  private leave(): boolean {
    if (!this.isOpen) return false;
    this.display.backTo(this);
    this.display.back();
    return true;
  }
}
