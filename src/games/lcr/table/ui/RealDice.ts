import { wrapIndex } from '../../../../core/numbers';
import type { Key } from '../../../../terminal/keys';
import { formatCount } from '../../../../text/format';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import type { Line } from '../../../../ui/Canvas';
import type { ViewContext } from '../../../../ui/View';
import { describeDigitMapping } from '../../DigitMapping';
import { FACE_KEYS } from '../../keys';
import type { LCRCommand } from '../../model/commands';
import type { Face } from '../../model/Die';
import { getDieFaces } from '../../model/houseRules';
import type { LCRGame } from '../../model/LCRGame';
import { findFace } from '../../parsing';
import { DIGIT_MAPPING_SETTING } from '../../settings';
import { type DiceDisplay, shortName } from './dicePane';

/** Collects the faces of a roll that the table made with its own dice. The last face plays the roll. */
export class RealDice {
  private typed: Face[] = [];
  /** The face that the arrows have turned the next die to. */
  private turned: Face | undefined;

  constructor(
    private readonly context: ViewContext,
    private readonly game: LCRGame,
    private readonly play: (command: LCRCommand) => void,
  ) {}

  get hasBegun(): boolean {
    return this.typed.length > 0 || this.turned !== undefined;
  }

  clear(): void {
    this.typed = [];
    this.turned = undefined;
  }

  bindings(): Binding[] {
    const type = ({ name }: Key): void =>
      this.add(findFace(name, this.game.table.rules, this.context.settings.get(DIGIT_MAPPING_SETTING)));
    return bindKeys(FACE_KEYS, {
      L: type,
      C: type,
      R: type,
      '.': type,
      W: this.faces.includes('W') && type,
      digit: type,
      roll: !this.hasBegun && (() => this.play('roll')),
      erase: this.hasBegun && (() => this.erase()),
      up: () => this.turn(-1),
      down: () => this.turn(1),
      accept: this.turned !== undefined && (() => this.add(this.turned)),
    });
  }

  /** Until the first face is typed, the last roll stays in view. */
  display(hasRolled: boolean): Partial<DiceDisplay> {
    const { game, typed } = this;
    const { theme, settings } = this.context;
    const name = shortName(game.standing.seat, game, theme);
    const { diceDue } = game.currentPlayer;
    const prompt: Line = [
      ['▸ ', theme.heading],
      name,
      [`: type ${formatCount(diceDue - typed.length, 'face')}`, theme.strong],
    ];
    if (hasRolled && !this.hasBegun) return { prompt };
    const dice = Array.from({ length: diceDue }, (_, index) => {
      const face = typed.at(index) ?? (index === typed.length ? (this.turned ?? '_') : ' ');
      return { face, isSettled: index < typed.length };
    });
    const digits = describeDigitMapping(settings.get(DIGIT_MAPPING_SETTING), this.faces.includes('W'));
    // Someone who types a face too many must see that it has begun the next player's roll.
    const last = game.recentStandings.findLast(({ turn }) => turn?.faces.length)?.turn;
    const lead: Line = last
      ? [
          shortName(last.seat, game, theme),
          [` is done: ${last.faces.join(' ').replaceAll('.', '•')}`, theme.dim],
        ]
      : [['Letters, or ordinary dice:', theme.dim]];
    return {
      title: [name, [' is rolling', theme.strong]],
      dice,
      lines: [lead, [[digits, theme.dim]]],
      prompt,
    };
  }

  private get faces(): Face[] {
    return [...new Set(getDieFaces(this.game.table.rules))];
  }

  private turn(by: 1 | -1): void {
    const { faces, turned } = this;
    this.turned = turned
      ? faces[wrapIndex(faces.indexOf(turned) + by, faces.length)]
      : faces.at(by > 0 ? 0 : -1);
  }

  private erase(): void {
    if (!this.turned) this.typed.pop();
    this.turned = undefined;
  }

  private add(face: Face | undefined): void {
    if (face) this.typed.push(face);
    this.turned = undefined;
    if (this.typed.length === this.game.currentPlayer.diceDue)
      this.play({ faces: this.typed.splice(0).join('') });
  }
}
