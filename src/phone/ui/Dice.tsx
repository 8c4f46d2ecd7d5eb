import type { JSX } from 'preact';
import type { Face } from '../../games/lcr/model/Die';

/** Returns a face as it is spoken. */
export function nameFace(face: Face): string {
  return face === '.' ? 'Dot' : face;
}

export function DieFace({ face }: { face: Face }): JSX.Element {
  return (
    <span class="die" data-face={face} aria-hidden="true">
      {face === '.' ? <span class="pip" /> : face}
    </span>
  );
}

/** A row of dice that tumble in when they first appear. */
export function Dice({ faces }: { faces: readonly Face[] }): JSX.Element {
  return (
    <div class="dice">
      {faces.map((face) => (
        <DieFace face={face} />
      ))}
    </div>
  );
}
