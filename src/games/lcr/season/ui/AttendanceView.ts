import { InputError } from '../../../../core/errors';
import { formatCount } from '../../../../text/format';
import { splitList, toDrawable } from '../../../../text/text';
import { type Binding, bindKeys, defineKey, withoutRepeat, withoutTakenKeys } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, splitRows } from '../../../../ui/Rect';
import { catchInputError, type View, type ViewContext } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import { Form } from '../../../../ui/widgets/Form';
import { TextField } from '../../../../ui/widgets/TextField';
import {
  isMatchingName,
  MAX_PLAYER_NAME_LENGTH,
  PLAYER_COUNT_RANGE,
  validatePlayers,
} from '../../model/LcrSetup';
import { parsePersonOrGroupName } from '../NameResolver';

const KEYS = [
  withoutRepeat(defineKey('tick', 'space', 'Tick or untick this person', 'tick')),
  defineKey('add', 'a', 'Add a name after this person', 'add a name'),
  withoutRepeat(defineKey('start', 'enter', 'Start with those who are ticked', 'start')),
];
const WIDTH = 52;

/** Asks who of a group or of the last table is here tonight. Everyone starts ticked, and names can be added. */
export class AttendanceView implements View {
  private readonly people: { readonly name: string; isHere: boolean }[];
  private list: ChoiceList;

  /** `start` receives the ticked names in seat order, and may throw an `InputError` to refuse them. */
  constructor(
    private readonly context: ViewContext,
    names: readonly string[],
    private readonly group: string | undefined,
    private readonly start: (players: readonly string[]) => void,
  ) {
    this.people = names.map((name) => ({ name, isHere: true }));
    this.list = this.createList(0);
  }

  getBindings(): Binding[] {
    const own = bindKeys(KEYS, {
      tick: () => this.list.runSelected(),
      add: () => this.openNameForm(),
      start: () => catchInputError(this.context, () => this.submit()),
    });
    return [...withoutTakenKeys(own, this.list.getBindings()), ...own];
  }

  draw(canvas: Canvas): void {
    const { theme } = canvas;
    const frame = centreRect(canvas.area, WIDTH, this.people.length + 6);
    const [list, footer] = splitRows(splitRows(canvas.drawBox(frame, 'Who is here tonight?'), 1)[1], -3);
    if (this.group) canvas.drawLabel(getRow(frame, -1), [[toDrawable(this.group), theme.dim]], 'right');
    this.list.draw(canvas, list);
    canvas.write(insetRect(getRow(footer, 1), 3), [
      [`${formatCount(this.players.length, 'player')}, in the order they roll.`, theme.dim],
    ]);
  }

  private get players(): string[] {
    return this.people.filter(({ isHere }) => isHere).map(({ name }) => name);
  }

  private createList(index: number): ChoiceList {
    const list = new ChoiceList(this.people.length, (position) => {
      const person = this.people[position];
      const label = `[${person.isHere ? 'x' : ' '}] ${toDrawable(person.name)}`;
      return { label, run: () => void (person.isHere = !person.isHere) };
    });
    list.index = index;
    return list;
  }

  private submit(): void {
    const { players } = this;
    if (players.length < PLAYER_COUNT_RANGE.min)
      throw new InputError(`LCR needs at least ${PLAYER_COUNT_RANGE.min} players. Tick or add someone.`);
    validatePlayers(players);
    this.start(players);
  }

  private openNameForm(): void {
    const { context, people } = this;
    const { index } = this.list;
    const editor = new TextField('', PLAYER_COUNT_RANGE.max * MAX_PLAYER_NAME_LENGTH);
    const run = (): void => {
      const names = splitList(editor.text).map(parsePersonOrGroupName);
      const repeated = names.find((name) => people.some((person) => isMatchingName(person.name, name)));
      if (repeated) throw new InputError(`${repeated} is already in the list.`);
      validatePlayers([...people.map(({ name }) => name), ...names]);
      people.splice(index + 1, 0, ...names.map((name) => ({ name, isHere: true })));
      this.list = this.createList(index + names.length);
      context.back();
    };
    const getHelp = (): string => `They roll after ${people[index].name}. Put commas between several names.`;
    context.open(
      new Form({
        title: 'Add a name',
        fields: [{ label: 'Name', getHelp, editor }],
        submit: { label: 'Add', run },
      }),
    );
  }
}
