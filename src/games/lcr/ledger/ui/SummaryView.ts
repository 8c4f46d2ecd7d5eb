import { type Binding, bindKeys, defineKey, withoutRepeat } from '../../../../ui/bindings';
import type { ViewContext } from '../../../../ui/View';
import { CopyView } from '../../../../ui/widgets/CopyView';

export const SUMMARY_KEY = defineKey('summary', 's', 'Show a summary to paste into a chat', 'summary');
const COPY_KEY = withoutRepeat(defineKey('copy', 'c', 'Copy the summary', 'copy'));

/** Shows an evening's summary, which a key copies. Not every terminal allows that, so the mouse can select it too. */
export class SummaryView extends CopyView {
  constructor(
    private readonly context: ViewContext,
    private readonly summary: readonly string[],
  ) {
    super('The evening, for your chat', summary);
  }

  override getBindings(): Binding[] {
    return [...bindKeys([COPY_KEY], { copy: () => this.copy() }), ...super.getBindings()];
  }

  private copy(): void {
    this.context.copyToClipboard(this.summary.join('\n'));
    this.context.notify('Copied. If nothing pastes, select the text with the mouse instead.');
  }
}
