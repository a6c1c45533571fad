import type { Die, Sides } from '../../../mechanics/dice/pool.ts';
import './dice.css';

/** The class that paints a face: a plus, a minus or pips. */
export const markOf = (sides: Sides, face: number): string =>
  sides === 'F' ? (['minus', 'blank', 'plus'][face + 1] ?? '') : sides === 6 ? `pips-${face}` : 'numeral';

export const lookOf = ({ sides, kept }: Die): string =>
  `${sides === 'F' ? 'fudge' : 'numbered'}${kept ? '' : ' dropped'}`;

export function FlatDie({ die }: { die: Die }) {
  const mark = markOf(die.sides, die.face);
  return (
    <span class={`flat-die face ${lookOf(die)} ${mark}`}>
      {mark === 'numeral' && (
        <b>
          {die.face}
          <small>d{die.sides}</small>
        </b>
      )}
    </span>
  );
}
