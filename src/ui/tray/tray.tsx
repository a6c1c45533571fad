import { activeCard } from '../../game/world.ts';
import { Felt } from '../parts/felt.tsx';
import { Header } from '../parts/header.tsx';
import { rollNext } from '../parts/roll/next-roll.ts';
import { OpenRollView } from '../parts/roll/open-roll-view.tsx';
import { useScreenRoll } from '../parts/throwing.ts';
import { useGame } from '../parts/use-game.ts';
import { Controls } from './controls.tsx';
import './tray.css';

export function Tray() {
  const card = activeCard(useGame());
  useScreenRoll(rollNext);
  return (
    <>
      <Header card={card} />
      <div class="tray">
        <Felt onThrow={rollNext}>
          <OpenRollView invitation="Tap or flick the felt to roll" />
        </Felt>
        <Controls card={card} />
      </div>
    </>
  );
}
