import { toDrawable } from '../../../../text/text';
import { type AppContext, catchInputError } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { TextField } from '../../../../ui/widgets/TextField';
import { isMatchingName, MAX_PLAYER_NAME_LENGTH } from '../../model/LcrSetup';
import { parsePersonOrGroupName } from '../NameResolver';
import { saveNameChange } from '../peopleFile';
import type { Season } from '../Season';

/** Asks which of `names` to rename or merge, and then opens that person's menu. */
export function openPersonPicker(
  context: AppContext,
  season: Season,
  names: readonly string[],
  onChanged: () => void,
): void {
  const choices = names.map((name) => ({
    label: toDrawable(name),
    run: () => openPersonMenu(context, season, name, onChanged, names),
  }));
  context.open(new Dialog(context, 'Rename or merge whom?', [], choices));
}

/**
 * Opens the menu that renames a person, merges them into another, or separates an alias. `seatedNames` are offered
 * for a merge too, as they may have no finished game yet.
 */
export function openPersonMenu(
  context: AppContext,
  season: Season,
  name: string,
  onChanged: () => void,
  seatedNames: readonly string[] = [],
): void {
  const everyone = [...seatedNames, ...season.getRows().map((row) => row.name)];
  const others = everyone.filter(
    (candidate, index) =>
      !isMatchingName(candidate, name) &&
      everyone.findIndex((earlier) => isMatchingName(candidate, earlier)) === index,
  );
  const saveChange = (from: string, to: string | null, message: string): void => {
    saveNameChange(context.store, from, to, context.clock.date());
    onChanged();
    context.notify(message);
  };
  const confirmMerge = (other: string): void => {
    const text = `${name}'s games, wins and money become ${other}'s. You can separate them again.`;
    const run = (): void =>
      catchInputError(context, () => saveChange(name, other, `${name} and ${other} are one person.`));
    const choices = [
      { label: 'Keep them apart', run: () => undefined },
      { label: 'Merge them', run },
    ];
    context.open(new Dialog(context, `Is ${toDrawable(name)} ${toDrawable(other)}?`, [text], choices));
  };
  const editor = new TextField(name, MAX_PLAYER_NAME_LENGTH + 10);
  const rename = (): void => {
    const to = parsePersonOrGroupName(editor.text);
    const other = others.find((candidate) => isMatchingName(candidate, season.nameResolver.resolve(to)));
    if (!other && to !== name) saveChange(name, to, `${name} is now ${to}.`);
    context.back();
    if (other) confirmMerge(other);
  };
  const getHelp = (): string => "It shows in every ledger and record. Another person's name merges the two.";
  const form = new Form({
    title: `Rename ${toDrawable(name)}`,
    fields: [{ label: 'Name', getHelp, editor }],
    submit: { label: 'Rename', run: rename },
  });
  const mergeChoices = others.map((other) => ({ label: toDrawable(other), run: () => confirmMerge(other) }));
  const openMergePicker = (): void =>
    context.open(new Dialog(context, `Merge ${toDrawable(name)} into`, [], mergeChoices));
  const separateChoices = season.nameResolver.getAliases(name).map((alias) => ({
    label: `Separate ${toDrawable(alias)}: that is someone else`,
    run: () =>
      catchInputError(context, () => saveChange(alias, null, `${alias} and ${name} are two people.`)),
  }));
  const choices = [
    { label: 'Rename', run: () => context.open(form) },
    { label: 'Merge into another person', isDisabled: others.length === 0, run: openMergePicker },
    ...separateChoices,
  ];
  context.open(new Dialog(context, toDrawable(name), [], choices));
}
