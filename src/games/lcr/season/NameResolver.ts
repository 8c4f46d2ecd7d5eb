import { InputError } from '../../../core/errors';
import { quoteInput, stripControls } from '../../../text/text';
import { type Account, addAccounts, type Ledger, mapLedgerNames } from '../ledger/Ledger';
import { isMatchingName, MAX_PLAYER_NAME_LENGTH, toNameKey } from '../model/LcrSetup';

/**
 * A rename or merge: from the time `at`, the name `from` means the person `to`. If `to` is null, `from` is a separate
 * person again.
 */
export interface NameChange {
  readonly at: string;
  readonly from: string;
  readonly to: string | null;
}

/** Parses the typed name of a person or a group, and removes extra spaces. Throws if the name is not allowed. */
export function parsePersonOrGroupName(text: string): string {
  const name = text.trim().replace(/\s+/g, ' ');
  if (name === '') throw new InputError('The name is empty.');
  if ([...name].length > MAX_PLAYER_NAME_LENGTH)
    throw new InputError(
      `The name ${quoteInput(name)} is too long. Use at most ${MAX_PLAYER_NAME_LENGTH} characters.`,
    );
  if (stripControls(name) !== name)
    throw new InputError(`The name ${quoteInput(name)} holds a control character.`);
  if (/[,;，、]/.test(name))
    throw new InputError(`The name ${quoteInput(name)} holds a comma or a semicolon.`);
  return name;
}

/**
 * Maps each spelling of a name to the person's current name. A rename and a merge work alike: two spellings become
 * one person.
 */
export class NameResolver {
  private readonly entries: Map<string, { spelling: string; name: string }> = new Map();

  constructor(changes: readonly NameChange[]) {
    for (const { from, to } of changes.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
      if (to === null) this.entries.delete(toNameKey(from));
      else this.merge(from, to);
    }
  }

  resolve(spelling: string): string {
    return this.entries.get(toNameKey(spelling))?.name ?? spelling;
  }

  /** Returns the other names under which a person has played. */
  getAliases(name: string): string[] {
    return [...this.entries.values()]
      .filter((entry) => isMatchingName(entry.name, name) && !isMatchingName(entry.spelling, name))
      .map(({ spelling }) => spelling);
  }

  /** Returns the ledger with one account for each person, under their current name. */
  mergeAccounts(original: Ledger): Ledger {
    const accounts = new Map<string, Account>();
    for (const account of original.accounts) {
      const name = this.resolve(account.name);
      const total = addAccounts({ ...account, name }, accounts.get(toNameKey(name)));
      // Two spellings of one person may have played in the same game.
      accounts.set(toNameKey(name), { ...total, games: Math.min(total.games, original.games) });
    }
    return { ...mapLedgerNames(original, (name) => this.resolve(name)), accounts: [...accounts.values()] };
  }

  private merge(from: string, to: string): void {
    const [fromName, toName] = [this.resolve(from), this.resolve(to)];
    // Merging into a person by one of their old spellings must not bring that spelling back.
    const name = isMatchingName(toName, fromName) || isMatchingName(toName, to) ? to : toName;
    for (const entry of this.entries.values())
      if (isMatchingName(entry.name, fromName) || isMatchingName(entry.name, toName)) entry.name = name;
    for (const spelling of [from, to]) this.entries.set(toNameKey(spelling), { spelling, name });
  }
}
