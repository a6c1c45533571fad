import { type OpenRoll, readRoll } from '../../../game/open-roll.ts';
import { ladderWord, signed } from '../../../mechanics/fate/ladder.ts';
import { meaningOf, outcomeOf, sayOutcome } from '../../../mechanics/fate/outcome.ts';

/** The open roll in words: total, outcome, what it means and how it came about. */
export function RollReading({ roll }: { roll: OpenRoll }) {
  const { dice, total, shifts, breakdown } = readRoll(roll);
  // The ladder has nothing to say about a d20 or a percentile roll.
  const isOnLadder = dice.every(({ sides }) => sides === 'F' || sides === 6);
  const word = isOnLadder ? ladderWord(total) : '';
  return (
    <>
      <p class={word.length > 12 ? 'total long' : 'total'}>
        <b>{isOnLadder || total < 0 ? signed(total) : total}</b> {word}{' '}
      </p>
      {shifts !== null && <p class={`outcome ${outcomeOf(shifts)}`}>{sayOutcome(shifts)} </p>}
      {shifts !== null && roll.action && <p class="meaning">{meaningOf(roll.action, shifts)} </p>}
      <p class="breakdown">{breakdown}</p>
    </>
  );
}
