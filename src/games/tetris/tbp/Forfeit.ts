/** A bot cannot go on. The message says why, and follows its name: `did not answer within 5 s`. */
export class Forfeit extends Error {
  override readonly name = 'Forfeit';

  lineFor(bot: string): string {
    return `${bot} forfeits: it ${this.message}.`;
  }
}
