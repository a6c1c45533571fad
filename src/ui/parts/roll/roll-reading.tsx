import { EARNINGS, type OpenRoll, readRoll, type Side } from '../../../game/open-roll.ts';
import { ladderWord, signed } from '../../../mechanics/fate/ladder.ts';
import { meaningOf, outcomeOf, sayOutcome } from '../../../mechanics/fate/outcome.ts';

export const Earned = ({ side: { earned } }: { side: Side }) =>
  earned && <span class={`earned ${earned}`}>{EARNINGS[earned]} </span>;

/** The open roll in words: total, outcome, what it means and how it came about. */
export function RollReading({ roll, meaning, who }: { roll: OpenRoll; meaning?: string; who?: string }) {
  const { dice, total, shifts, breakdown } = readRoll(roll);
  // The ladder has nothing to say about a d20 or a percentile roll.
  const isOnLadder = dice.every(({ sides }) => sides === 'F' || sides === 6);
  const word = isOnLadder ? ladderWord(total) : '';
  const means = meaning ?? (shifts !== null && roll.action && meaningOf(roll.action, shifts));
  return (
    <>
      <p class={word.length > 12 ? 'total long' : 'total'}>
        <b>{isOnLadder || total < 0 ? signed(total) : total}</b> {word}{' '}
      </p>
      {shifts !== null && (
        <p class={`outcome ${outcomeOf(shifts)}`}>
          {sayOutcome(shifts)} <Earned side={roll.actor} />
        </p>
      )}
      {means && <p class="meaning">{means} </p>}
      <p class="breakdown">
        {who && <b>{who}: </b>}
        {breakdown}
      </p>
    </>
  );
}
