import { useState } from 'preact/hooks';
import type { OpenRoll } from '../../../game/open-roll.ts';
import { setOpposition } from '../../../game/rolling.ts';
import { ladderWord, RUNGS, rung, signed } from '../../../mechanics/fate/ladder.ts';
import { later } from '../lazy.tsx';
import { act, worldNow } from '../use-game.ts';
import './roll.css';

const OppositionSheet = later('OppositionSheet');

export const USUAL_RUNGS = RUNGS.filter((rating) => rating >= 0);

/** One-tap oppositions for a roll that has none. They sit where its outcome will go, and are made once, so that no roll redraws them. */
export const LADDER_CHIPS = (
  <fieldset class="chips ladder" aria-label="What was it against?">
    <span aria-hidden="true">vs</span>
    {USUAL_RUNGS.map((rating) => (
      <button
        key={rating}
        type="button"
        aria-label={rung(rating)}
        onClick={() => act(setOpposition(worldNow().game.open?.id ?? '', rating))}
      >
        {signed(rating)}
        <small>{ladderWord(rating)}</small>
      </button>
    ))}
  </fieldset>
);

/** Sets or changes the open roll's opposition and action. */
export function Opposition({ roll }: { roll: OpenRoll }) {
  const [isOpen, setOpen] = useState(false);
  const { against } = roll;
  return (
    <>
      <button
        type="button"
        class="pill"
        aria-label={`Opposition: ${against === null ? 'none' : `vs ${signed(against)}`}`}
        onClick={() => setOpen(true)}
      >
        vs {against === null ? '?' : signed(against)}
      </button>
      {isOpen && <OppositionSheet roll={roll} onClose={() => setOpen(false)} />}
    </>
  );
}
