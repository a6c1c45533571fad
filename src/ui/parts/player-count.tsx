import { playerCount } from '../../game/scenes.ts';
import { editSetup } from '../../game/setup.ts';
import { NumberField } from './fields.tsx';
import { useGame } from './use-game.ts';

export const PlayerCount = () => (
  <NumberField
    label="Players"
    note="1 GM Fate each"
    value={playerCount(useGame().game)}
    move={(players) => editSetup('player count', () => ({ players }))}
  />
);
