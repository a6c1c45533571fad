import { ChartColumn, Hand, History, Keyboard, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { chanceOfAtLeast, distributionOf, percent } from '../../mechanics/dice/odds.ts';
import { describePool } from '../../mechanics/dice/pool.ts';
import { ladderWord, signed } from '../../mechanics/fate/ladder.ts';
import { ACTION_NAMES, ACTIONS } from '../../mechanics/fate/outcome.ts';
import { lazy } from '../parts/lazy.tsx';
import { Stepper } from '../parts/stepper.tsx';
import { useGame } from '../parts/use-game.ts';
import { useWatched } from '../parts/use-watched.ts';
import { lastAgainst, nextRoll, plan, rollNext, rollTyped } from './next-roll.ts';

const OddsSheet = lazy(() => import('./odds-sheet.tsx').then((chunk) => chunk.OddsSheet));
const TypedSheet = lazy(() => import('./typed-sheet.tsx').then((chunk) => chunk.TypedSheet));

/** Clears Against, or brings back the last one: the same spot either way. */
function AgainstAgain({ against }: { against: number | null }) {
  const last = useWatched(lastAgainst);
  if (against !== null) {
    return (
      <button type="button" class="beside" aria-label="Clear Against" onClick={() => plan({ against: null })}>
        <X />
        <small>Clear</small>
      </button>
    );
  }
  const name = last === null ? 'Last' : `Last ${signed(last)}`;
  return (
    <button
      type="button"
      class="beside"
      aria-label={`${name} for Against`}
      disabled={last === null}
      onClick={() => plan({ against: last })}
    >
      <History />
      <small>{name}</small>
    </button>
  );
}

/** Everything under the felt. It sets up the next roll. */
export function Controls() {
  const { settings } = useGame();
  const { pool, bonus, against, action } = useWatched(nextRoll);
  const [sheet, setSheet] = useState<'odds' | 'typed'>();
  const close = () => setSheet(undefined);
  const odds = distributionOf(pool, bonus);
  return (
    <div class="controls">
      <div class="chips">
        <select
          aria-label="Action"
          class={action ? 'chosen' : ''}
          value={action ?? ''}
          onChange={(event) =>
            plan({ action: ACTIONS.find((each) => each === event.currentTarget.value) ?? null })
          }
        >
          <option value="">Any action</option>
          {ACTIONS.map((each) => (
            <option key={each} value={each}>
              {each === 'advantage' ? 'Advantage' : ACTION_NAMES[each]}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => rollNext({ real: true })}>
          <Hand />
          Real dice
        </button>
        <button type="button" aria-label="Type a roll" onClick={() => setSheet('typed')}>
          <Keyboard />
          {settings.recentRolls.length === 0 && 'Type'}
        </button>
        {settings.recentRolls.map((text) => (
          <button
            key={text}
            type="button"
            class="recent"
            aria-label={`Throw ${text}`}
            onClick={() => rollTyped(text)}
          >
            {text}
          </button>
        ))}
      </div>
      <div class="row">
        <Stepper label="Bonus" isSigned value={bonus} onChange={(value) => plan({ bonus: value })} />
        <Stepper
          label="Against"
          isSigned
          value={against}
          note={against === null || against > 8 || against < -2 ? undefined : ladderWord(against)}
          onChange={(value) => plan({ against: value })}
          onClear={() => plan({ against: null })}
        />
      </div>
      <div class="row">
        <button type="button" class="beside" onClick={() => setSheet('odds')}>
          <ChartColumn />
          <small>Odds</small>
        </button>
        <button type="button" class="primary throw" onClick={() => rollNext()}>
          Roll{' '}
          <small>
            {against === null
              ? `${describePool(pool)} ${bonus === 0 ? '' : signed(bonus)}`
              : `${percent(chanceOfAtLeast(odds, against + 1))} to succeed`}
          </small>
        </button>
        <AgainstAgain against={against} />
      </div>
      {sheet === 'odds' && <OddsSheet pool={pool} bonus={bonus} against={against} onClose={close} />}
      {sheet === 'typed' && <TypedSheet onClose={close} />}
    </div>
  );
}
