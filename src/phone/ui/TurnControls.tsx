import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LCRCommand } from '../../games/lcr/model/commands';
import type { Face } from '../../games/lcr/model/Die';
import { getDieFaces } from '../../games/lcr/model/houseRules';
import { describeChipToTake } from '../../games/lcr/model/turns';
import { formatCount } from '../../text/format';
import { shortenNames } from '../../text/text';
import type { SeatConnection } from '../connection/SeatConnection';
import { getSeatColour } from './Avatar';
import { DieFace, nameFace } from './Dice';
import type { TableSummary } from './TableSummary';
import type { TapGuard } from './useTapGuard';

interface TurnProps {
  readonly table: TableSummary;
  /** The connection that sends the move: the roller's own, or the leader's. */
  readonly actor: SeatConnection;
  readonly tapGuard: TapGuard;
  readonly rollLabel: string;
}

interface ChooserProps {
  readonly table: TableSummary;
  readonly isLocked: boolean;
  readonly play: (command: LCRCommand) => void;
}

/** The buttons for a turn: one to roll, one for each face of real dice, or one for each victim of a W. */
export function TurnControls({ table, actor, tapGuard, rollLabel }: TurnProps): JSX.Element {
  const { game, evening } = table;
  const isLocked = tapGuard.isLocked || !actor.isOnline;
  const play = (command: LCRCommand): void => {
    if (!isLocked) tapGuard.run(() => actor.play(command));
  };
  const props = { table, isLocked, play };
  if (game.victims.length > 0) return <VictimChooser {...props} />;
  // The key forgets half a roll if the host plays or corrects the turn meanwhile.
  if (evening.realDice)
    return <FaceChooser key={`${game.standing.turn?.number} ${game.currentPlayer.diceDue}`} {...props} />;
  return (
    <button class="primary roll" aria-disabled={isLocked} onClick={() => play('roll')}>
      {rollLabel}
    </button>
  );
}

function VictimChooser({ table: { game, names }, isLocked, play }: ChooserProps): JSX.Element {
  const labels = shortenNames(names, game.victims.length > 2 ? 9 : 12);
  return (
    <fieldset>
      <legend>Wild! Take {describeChipToTake(game)} from:</legend>
      <div class="victims">
        {game.victims.map((victim) => (
          <button
            key={victim}
            aria-disabled={isLocked}
            style={getSeatColour(victim)}
            onClick={() => play({ take: victim })}
          >
            <bdi>{labels[victim]}</bdi> <span>{formatCount(game.standing.chips[victim], 'chip')}</span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** Collects the faces of real dice, and plays the roll with the last of them. */
function FaceChooser({ table: { game }, isLocked, play }: ChooserProps): JSX.Element {
  const [tapped, setTapped] = useState<readonly Face[]>([]);
  const { diceDue } = game.currentPlayer;
  const onFaceTap = (face: Face): void => {
    if (isLocked) return;
    const faces = [...tapped, face];
    setTapped(faces.length < diceDue ? faces : []);
    if (faces.length === diceDue) play({ faces: faces.join('') });
  };
  return (
    <fieldset>
      <legend>Throw {formatCount(diceDue, 'die', 'dice')}, then tap:</legend>
      <div class="tapped">
        <output aria-label="Faces so far">
          {Array.from({ length: diceDue }, (_, index) =>
            index < tapped.length ? <DieFace face={tapped[index]} /> : <span class="die is-blank" />,
          )}
          <span class="visually-hidden">{tapped.map(nameFace).join(', ')}</span>
        </output>
        <button aria-disabled={tapped.length === 0} onClick={() => setTapped(tapped.slice(0, -1))}>
          Erase
        </button>
      </div>
      <div class="faces">
        {[...new Set(getDieFaces(game.table.rules))].map((face) => (
          <button
            key={face}
            aria-label={nameFace(face)}
            aria-disabled={isLocked}
            onClick={() => onFaceTap(face)}
          >
            <DieFace face={face} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}
