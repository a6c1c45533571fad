import { readRoll } from '../../game/open-roll.ts';
import { Dice } from '../parts/dice/dice.tsx';
import { Felt } from '../parts/felt.tsx';
import { Header } from '../parts/header.tsx';
import { Result } from '../parts/result.tsx';
import { LadderChips, Opposition } from '../parts/roll/opposition.tsx';
import { RollReading } from '../parts/roll/roll-reading.tsx';
import { useScreenRoll } from '../parts/throwing.ts';
import { UndoButton } from '../parts/undo-button.tsx';
import { useGame } from '../parts/use-game.ts';
import { Controls } from './controls.tsx';
import { rollNext } from './next-roll.ts';
import './tray.css';

export function Tray() {
  const { open } = useGame().game;
  const dice = open ? readRoll(open).dice : undefined;
  const throwId = open?.actor.thrown.id;
  useScreenRoll(rollNext);
  return (
    <>
      <Header />
      <div class="tray">
        <Felt onThrow={rollNext}>
          <Result throwId={throwId} dice={dice}>
            {open ? <RollReading roll={open} /> : <p class="invitation">Tap or flick the felt to roll</p>}
          </Result>
          {open?.against === null && <LadderChips roll={open} />}
          <Dice dice={dice} throwId={throwId} />
          <div class="felt-row">
            {open && <Opposition roll={open} />}
            <UndoButton />
          </div>
        </Felt>
        <Controls />
      </div>
    </>
  );
}
