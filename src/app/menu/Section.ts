import type { ChoiceList } from '../../ui/widgets/ChoiceList';

/** An entry on the left of the menu: it opens a list on the right, or acts at once. */
export interface Section {
  readonly title: string;
  readonly about: string;
  readonly list?: ChoiceList;
  /** It has nothing to open now, but keeps its row. */
  readonly isDisabled?: boolean;
  /** The parts of the list, each with its first item. One is in view at a time. */
  readonly tabs?: readonly { readonly title: string; readonly from: number; readonly about?: string }[];
  readonly run?: () => void;
  /** Deletes an item of the list. */
  readonly discard?: (index: number) => void;
  /** Stops whatever it is still working out. */
  readonly close?: () => void;
}
