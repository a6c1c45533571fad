import { playerCount } from '../../game/scenes.ts';
import { editSetup } from '../../game/setup.ts';
import { NumberField } from './fields.tsx';
import { useGame } from './use-game.ts';

export function PlayerCount() {
  const { game } = useGame();
  const { rules, options } = game.setup;
  return (
    <NumberField
      label="Players"
      note={rules.challenge && options.ratingAsFate ? undefined : '1 GM Fate each'}
      value={playerCount(game)}
      move={(players) => editSetup('player count', () => ({ players }))}
    />
  );
}
