import { useState } from 'preact/hooks';
import type { Scene } from '../../game/scene.ts';
import { addComplication } from '../../game/scenes.ts';
import { objectionToBuying } from '../../mechanics/hacks/challenge.ts';
import { plural } from '../../mechanics/items.ts';
import { TextBox } from '../parts/fields.tsx';
import { Form } from '../parts/form.tsx';
import { Help } from '../parts/help/help.tsx';
import { type Closable, Sheet } from '../parts/sheet.tsx';
import { Stepper } from '../parts/stepper.tsx';
import { Switch } from '../parts/switch.tsx';
import { act, useGame } from '../parts/use-game.ts';
import { ComplicationIdea } from './complication-idea.tsx';

export function ComplicationSheet({ scene, onClose }: Closable & { scene: Scene }) {
  const { options } = useGame().game.setup;
  const [text, setText] = useState('');
  const [points, setPoints] = useState(1);
  const [isAspect, setAspect] = useState(true);
  const objection = objectionToBuying(points, scene.challenge, scene.complications, options);
  return (
    <Sheet title="A player adds a complication" aside={<Help topic="challenge" />} onClose={onClose}>
      <Form onSubmit={() => act(addComplication(scene.id, points, text, isAspect)) && onClose()}>
        <TextBox
          label="What goes wrong, if you want it written"
          placeholder="The lights go out"
          value={text}
          onChange={setText}
        />
        <ComplicationIdea onPick={setText} />
        {text.trim() && <Switch name="Make it a scene aspect" isOn={isAspect} onChange={setAspect} />}
        <Stepper
          label="Points it removes"
          min={1}
          max={Math.max(1, scene.challenge)}
          value={points}
          onChange={setPoints}
        />
        {objection && <p class="problem">{objection}</p>}
        <button type="submit" class="complicate" disabled={objection !== undefined}>
          Buy off {plural(points, 'point')}
        </button>
      </Form>
    </Sheet>
  );
}
