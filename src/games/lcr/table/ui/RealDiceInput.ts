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
import type { LcrModel } from '../../model/LcrModel';
import { findFace } from '../../parsing';
import { DIGIT_MAPPING_SETTING } from '../../settings';
import { type DiceDisplay, formatShortName } from './dicePane';

/** Collects the typed faces of a roll of real dice, and plays the roll when its last face is entered. */
export class RealDiceInput {
  private typedFaces: Face[] = [];
  /** The face that the arrow keys have selected for the next die. */
  private selectedFace: Face | undefined;

  constructor(
    private readonly context: ViewContext,
    private readonly game: LcrModel,
    private readonly play: (command: LCRCommand) => void,
  ) {}

  get hasInput(): boolean {
    return this.typedFaces.length > 0 || this.selectedFace !== undefined;
  }

  clear(): void {
    this.typedFaces = [];
    this.selectedFace = undefined;
  }

  getBindings(): Binding[] {
    const onFaceKey = ({ name }: Key): void =>
      this.addFace(findFace(name, this.game.table.rules, this.context.settings.get(DIGIT_MAPPING_SETTING)));
    return bindKeys(FACE_KEYS, {
      L: onFaceKey,
      C: onFaceKey,
      R: onFaceKey,
      '.': onFaceKey,
      W: this.faces.includes('W') && onFaceKey,
      digit: onFaceKey,
      roll: !this.hasInput && (() => this.play('roll')),
      erase: this.hasInput && (() => this.erase()),
      up: () => this.cycleFace(-1),
      down: () => this.cycleFace(1),
      accept: this.selectedFace !== undefined && (() => this.addFace(this.selectedFace)),
    });
  }

  /** Returns what the dice pane shows. The last roll stays in view until the first face is typed. */
  getDisplay(hasRolled: boolean): Partial<DiceDisplay> {
    const { game, typedFaces } = this;
    const { theme, settings } = this.context;
    const name = formatShortName(game.standing.seat, game, theme);
    const { diceDue } = game.currentPlayer;
    const prompt: Line = [
      ['▸ ', theme.heading],
      name,
      [`: type ${formatCount(diceDue - typedFaces.length, 'face')}`, theme.strong],
    ];
    if (hasRolled && !this.hasInput) return { prompt };
    const dice = Array.from({ length: diceDue }, (_, index) => {
      const face = typedFaces.at(index) ?? (index === typedFaces.length ? (this.selectedFace ?? '_') : ' ');
      return { face, isSettled: index < typedFaces.length };
    });
    const digits = describeDigitMapping(settings.get(DIGIT_MAPPING_SETTING), this.faces.includes('W'));
    // Someone who types one face too many must see that it has started the next player's roll.
    const lastRoll = game.recentStandings.findLast(({ turn }) => turn?.faces.length)?.turn;
    const firstLine: Line = lastRoll
      ? [
          formatShortName(lastRoll.seat, game, theme),
          [` is done: ${lastRoll.faces.join(' ').replaceAll('.', '•')}`, theme.dim],
        ]
      : [['Letters, or ordinary dice:', theme.dim]];
    return {
      title: [name, [' is rolling', theme.strong]],
      dice,
      lines: [firstLine, [[digits, theme.dim]]],
      prompt,
    };
  }

  private get faces(): Face[] {
    return [...new Set(getDieFaces(this.game.table.rules))];
  }

  private cycleFace(direction: 1 | -1): void {
    const { faces, selectedFace } = this;
    this.selectedFace = selectedFace
      ? faces[wrapIndex(faces.indexOf(selectedFace) + direction, faces.length)]
      : faces.at(direction > 0 ? 0 : -1);
  }

  private erase(): void {
    if (!this.selectedFace) this.typedFaces.pop();
    this.selectedFace = undefined;
  }

  private addFace(face: Face | undefined): void {
    if (face) this.typedFaces.push(face);
    this.selectedFace = undefined;
    if (this.typedFaces.length === this.game.currentPlayer.diceDue)
      this.play({ faces: this.typedFaces.splice(0).join('') });
  }
}
