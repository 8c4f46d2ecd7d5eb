import { toDrawable } from '../../../../text/text';
import { type AppContext, catchInputError } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { TextField } from '../../../../ui/widgets/TextField';
import { MAX_PLAYER_NAME_LENGTH } from '../../model/LcrSetup';
import { changeName } from '../book';
import { isSameName, parseName } from '../People';
import type { Season } from '../Season';

/** Asks which of `names` to change, and then how. */
export function choosePerson(
  context: AppContext,
  season: Season,
  names: readonly string[],
  done: () => void,
): void {
  const choices = names.map((name) => ({
    label: toDrawable(name),
    run: () => editPerson(context, season, name, done, names),
  }));
  context.open(new Dialog(context, 'Rename or merge whom?', [], choices));
}

/** `present` are people who may have no finished game yet. */
export function editPerson(
  context: AppContext,
  season: Season,
  name: string,
  done: () => void,
  present: readonly string[] = [],
): void {
  const everyone = [...present, ...season.table().map((row) => row.name)];
  const others = everyone.filter(
    (one, place) => !isSameName(one, name) && everyone.findIndex((two) => isSameName(one, two)) === place,
  );
  const change = (from: string, to: string | null, news: string): void => {
    changeName(context.store, from, to, context.clock.date());
    done();
    context.notify(news);
  };
  const merge = (other: string): void => {
    const text = `${name}'s games, wins and money become ${other}'s. You can separate them again.`;
    const run = (): void =>
      catchInputError(context, () => change(name, other, `${name} and ${other} are one person.`));
    const choices = [
      { label: 'Keep them apart', run: () => undefined },
      { label: 'Merge them', run },
    ];
    context.open(new Dialog(context, `Is ${toDrawable(name)} ${toDrawable(other)}?`, [text], choices));
  };
  const editor = new TextField(name, MAX_PLAYER_NAME_LENGTH + 10);
  const rename = (): void => {
    const to = parseName(editor.text);
    const other = others.find((one) => isSameName(one, season.people.nameOf(to)));
    if (!other && to !== name) change(name, to, `${name} is now ${to}.`);
    context.back();
    if (other) merge(other);
  };
  const getHelp = (): string => "It shows in every ledger and record. Another person's name merges the two.";
  const form = new Form({
    title: `Rename ${toDrawable(name)}`,
    fields: [{ label: 'Name', getHelp, editor }],
    submit: { label: 'Rename', run: rename },
  });
  const partners = others.map((other) => ({ label: toDrawable(other), run: () => merge(other) }));
  const askWho = (): void =>
    context.open(new Dialog(context, `Merge ${toDrawable(name)} into`, [], partners));
  const separations = season.people.aliasesOf(name).map((alias) => ({
    label: `Separate ${toDrawable(alias)}: that is someone else`,
    run: () => catchInputError(context, () => change(alias, null, `${alias} and ${name} are two people.`)),
  }));
  const choices = [
    { label: 'Rename', run: () => context.open(form) },
    { label: 'Merge into another person', isDisabled: others.length === 0, run: askWho },
    ...separations,
  ];
  context.open(new Dialog(context, toDrawable(name), [], choices));
}
