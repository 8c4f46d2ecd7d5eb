import { InputError } from '../../../core/errors';
import { quoteInput, stripControls } from '../../../text/text';
import { type Account, addAccounts, type Ledger } from '../ledger/Ledger';
import { MAX_PLAYER_NAME_LENGTH, toNameKey } from '../model/LcrSetup';

/** From now on `from` is the person `to`; or, with null, a person of their own again. */
export interface NameChange {
  readonly at: string;
  readonly from: string;
  readonly to: string | null;
}

export function isSameName(a: string, b: string): boolean {
  return toNameKey(a) === toNameKey(b);
}

/** The name of one person or group, as typed, without its stray spaces. */
export function parseName(text: string): string {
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

/** Who each spelling is. A rename and a merge are one thing: two spellings become one person. */
export class People {
  private readonly known: Map<string, { spelling: string; name: string }> = new Map();

  constructor(changes: readonly NameChange[]) {
    for (const { from, to } of changes.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
      if (to === null) this.known.delete(toNameKey(from));
      else this.join(from, to);
    }
  }

  nameOf(spelling: string): string {
    return this.known.get(toNameKey(spelling))?.name ?? spelling;
  }

  aliasesOf(name: string): string[] {
    return [...this.known.values()]
      .filter((one) => isSameName(one.name, name) && !isSameName(one.spelling, name))
      .map(({ spelling }) => spelling);
  }

  /** With one account for each person. */
  ledger(ledger: Ledger): Ledger {
    const accounts = new Map<string, Account>();
    for (const account of ledger.accounts) {
      const name = this.nameOf(account.name);
      const total = addAccounts({ ...account, name }, accounts.get(toNameKey(name)));
      // Two spellings may have sat in one game.
      accounts.set(toNameKey(name), { ...total, games: Math.min(total.games, ledger.games) });
    }
    return { ...ledger, accounts: [...accounts.values()] };
  }

  private join(from: string, to: string): void {
    const [was, other] = [this.nameOf(from), this.nameOf(to)];
    // Joining somebody by an old spelling of theirs must not bring that spelling back.
    const name = isSameName(other, was) || isSameName(other, to) ? to : other;
    for (const one of this.known.values())
      if (isSameName(one.name, was) || isSameName(one.name, other)) one.name = name;
    for (const spelling of [from, to]) this.known.set(toNameKey(spelling), { spelling, name });
  }
}
