import { InputError } from '../../../core/errors';
import type { Random } from '../../../core/Random';
import { formatCount } from '../../../text/format';
import { quoteInput } from '../../../text/text';

/** Left, centre, right, dot and wild. */
export type Face = 'L' | 'C' | 'R' | '.' | 'W';

export const MOST_DICE = 3;
export const STANDARD_FACES: readonly Face[] = ['L', 'C', 'R', '.', '.', '.'];
export const WILD_FACES: readonly Face[] = ['L', 'C', 'R', 'W', '.', '.'];

export class Die {
  private showing: Face = '.';

  constructor(private readonly faces: readonly Face[] = STANDARD_FACES) {}

  roll(random: Random): Face {
    this.showing = random.pick(this.faces);
    return this.showing;
  }

  has(face: string): face is Face {
    return this.faces.some((own) => own === face);
  }

  /** The faces of a roll, which must be one that this player could make. */
  read(group: string, { name, diceDue }: { readonly name: string; readonly diceDue: number }): Face[] {
    const faces = [...group].filter((face) => this.has(face));
    if (faces.length < group.length)
      throw new InputError(`The roll ${quoteInput(group)} has a face that these dice lack.`);
    if (faces.length === diceDue) return faces;
    const wanted = `${name} rolls ${formatCount(diceDue, 'die', 'dice')}`;
    throw new InputError(
      `The roll ${quoteInput(group)} has ${formatCount(faces.length, 'face')}, but ${wanted}.`,
    );
  }

  toString(): string {
    return this.showing;
  }
}
