import { runningScene } from '../../game/game.ts';
import { endScene, titleOf } from '../../game/scenes.ts';
import { Felt } from '../parts/felt.tsx';
import '../parts/forms.css';
import { Header } from '../parts/header.tsx';
import { OpenRollView } from '../parts/roll/open-roll-view.tsx';
import { route } from '../parts/route.ts';
import { UndoButton } from '../parts/undo-button.tsx';
import { actAloud, useGame } from '../parts/use-game.ts';
import { useWatched } from '../parts/use-watched.ts';
import { RealDiceButton } from './real-dice-button.tsx';
import './gm.css';
import { Opposition } from './opposition.tsx';
import { Preparation } from './preparation.tsx';
import { RunningScene } from './running-scene.tsx';
import { SceneEditor } from './scene-editor.tsx';

/** `#/gm` runs the scene; `/prepare` has the scenes, locations and dossiers; `/scene/ID` edits one scene. */
export function Gm() {
  const { game, isLoaded, trouble } = useGame();
  const [, , mode, id = ''] = useWatched(route).split('/');
  const running = runningScene(game);
  const edited = mode === 'scene' ? game.scenes[id] : undefined;
  const isAtTable = !edited && !(mode === 'prepare' && running);
  return (
    <>
      <Header title={running ? titleOf(running) : 'GM'}>
        {running && (
          <button type="button" class="pill end-scene" onClick={() => actAloud(endScene)}>
            End scene
          </button>
        )}
      </Header>
      {!isAtTable && (
        <div class="row toolbar">
          <a class="button primary" href={edited && edited !== running ? '#/gm/prepare' : '#/gm'}>
            Done
          </a>
          <UndoButton />
        </div>
      )}
      <div class="gm">
        <div class="page" key={`${mode} ${id} ${running?.id}`}>
          {edited ? (
            <SceneEditor scene={edited} />
          ) : isAtTable && running ? (
            <RunningScene scene={running} />
          ) : (
            (isLoaded || trouble) && <Preparation />
          )}
          {isAtTable && !running && <Opposition />}
        </div>
        {isAtTable && (
          <Felt class={game.open ? 'dock' : 'dock idle-dock'}>
            <OpenRollView invitation="Tap an NPC’s skill to roll it here">
              <RealDiceButton />
            </OpenRollView>
          </Felt>
        )}
      </div>
    </>
  );
}
