import { InputError } from '../../../core/errors';
import type { Random } from '../../../core/Random';
import { formatCount } from '../../../text/format';
import { quoteInput } from '../../../text/text';

/** A face of a die: left, centre, right, dot or wild. */
export type Face = 'L' | 'C' | 'R' | '.' | 'W';

/** The most dice that a player rolls, however many chips they hold. */
export const MAX_DICE = 3;
export const STANDARD_FACES: readonly Face[] = ['L', 'C', 'R', '.', '.', '.'];
export const WILD_FACES: readonly Face[] = ['L', 'C', 'R', 'W', '.', '.'];

/** A six-sided LCR die, which remembers the face that it last rolled. */
export class Die {
  private currentFace: Face = '.';

  constructor(private readonly faces: readonly Face[] = STANDARD_FACES) {}

  roll(random: Random): Face {
    this.currentFace = random.pick(this.faces);
    return this.currentFace;
  }

  hasFace(face: string): face is Face {
    return this.faces.some((candidate) => candidate === face);
  }

  /** Returns the faces of a typed roll. Throws if the player could not have made that roll with these dice. */
  parseRoll(roll: string, { name, diceDue }: { readonly name: string; readonly diceDue: number }): Face[] {
    const faces = [...roll].filter((face) => this.hasFace(face));
    if (faces.length < roll.length)
      throw new InputError(`The roll ${quoteInput(roll)} has a face that these dice lack.`);
    if (faces.length === diceDue) return faces;
    const expected = `${name} rolls ${formatCount(diceDue, 'die', 'dice')}`;
    throw new InputError(
      `The roll ${quoteInput(roll)} has ${formatCount(faces.length, 'face')}, but ${expected}.`,
    );
  }

  toString(): string {
    return this.currentFace;
  }
}
