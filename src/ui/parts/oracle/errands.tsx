/** The oracle's rolls that other screens ask for, and that its own screen shares. */
import { Dices } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { drawChance, rollEvent, rollScene } from '../../../game/oracle/happening.ts';
import { rollNpc } from '../../../game/oracle/lists.ts';
import { rollTable } from '../../../game/oracle/tables.ts';
import type { Scene } from '../../../game/scene.ts';
import type { Shown } from '../../../game/story.ts';
import { FOUR_FUDGE, fudgeDice } from '../../../mechanics/dice/pool.ts';
import { ladderWord, rung, signed } from '../../../mechanics/fate/ladder.ts';
import { NPC_DICE, RANKS, type Rank } from '../../../mechanics/oracle/npc.ts';
import { COMPLICATIONS } from '../../../mechanics/oracle/triangles/setting.ts';
import { firesOnScene } from '../../../mechanics/oracle/triggers.ts';
import { randomBytes } from '../../../platform/entropy.ts';
import { watched } from '../../../platform/watched.ts';
import { Choice } from '../choice.tsx';
import { Dice } from '../dice/dice.tsx';
import { Felt } from '../felt.tsx';
import { go } from '../route.ts';
import { type ThrowOptions, throwDice } from '../throwing.ts';
import { act, actAloud, worldNow } from '../use-game.ts';
import { useWatched } from '../use-watched.ts';

const EVENT_ROUTE = '/oracle/event';

export function throwEvent(options?: ThrowOptions, cause?: string): void {
  throwDice(
    FOUR_FUDGE,
    (thrown) => act(rollEvent(thrown, drawChance(worldNow().game, randomBytes()), cause)),
    { title: 'Random event', ...options },
  );
}

/** The event falls the way that its cause did: a player who typed real dice is asked for these too. */
export function goToEvent(cause: string): void {
  const { open, story } = worldNow().game;
  const wasReal = [open?.actor, open?.defender, story.question].some(
    (side) => side?.thrown.id === cause && side.thrown.real,
  );
  go(EVENT_ROUTE);
  throwEvent(wasReal ? { real: true } : {}, cause);
}

const sceneDice = () => fudgeDice(worldNow().game.story.sceneDice);

export const throwScene = (options?: ThrowOptions): void =>
  throwDice(sceneDice(), (thrown) => act(rollScene(thrown)), { title: 'Scene roll', ...options });

/** A quiet scene is only mentioned, so that the GM keeps their place. */
export function throwForNewScene(): void {
  throwDice(
    sceneDice(),
    (thrown) => {
      if (!firesOnScene(thrown.faces)) actAloud(rollScene(thrown));
      else if (act(rollScene(thrown))) go(EVENT_ROUTE);
    },
    { title: 'Scene roll' },
  );
}

const chosenRank = watched<Rank>(2);

export const useRank = (): Rank => useWatched(chosenRank);

export const RankChoice = () => (
  <Choice
    label="Rank"
    look="segments"
    options={RANKS}
    value={useRank()}
    nameOf={(rank) => (
      // Positioned, or the unseen word would stretch the sheet that scrolls it.
      <span style={{ position: 'relative' }}>
        <span class="unseen">{ladderWord(rank)} </span>
        {signed(rank)}
      </span>
    )}
    onChange={chosenRank.set}
  />
);

export function QuickNpc({ scene, onDone }: { scene?: Scene; onDone(): void }) {
  const rank = useRank();
  const make = () =>
    throwDice(NPC_DICE, (thrown) => actAloud(rollNpc(rank, thrown, scene?.id)) && onDone(), {
      title: 'Quick NPC',
    });
  return (
    <div class="stack">
      <button type="button" class="option" onClick={make}>
        <span>
          Quick NPC <small>A name, a concept, a trouble and skills up to {rung(rank)}</small>
        </span>
        <Dices />
      </button>
      <RankChoice />
    </div>
  );
}

export function ComplicationIdea({ onPick }: { onPick(text: string): void }) {
  const [idea, setIdea] = useState<Shown>();
  const suggest = () =>
    throwDice(
      FOUR_FUDGE,
      (thrown) => {
        const shown = act(rollTable(COMPLICATIONS.id, thrown)) && worldNow().game.story.lastTable;
        if (!shown) return;
        setIdea(shown);
        onPick(shown.title);
      },
      { title: COMPLICATIONS.name },
    );
  return (
    <div class="stack">
      <button type="button" onClick={suggest}>
        <Dices />
        Suggest {idea ? 'another' : 'a complication'}
      </button>
      {idea && (
        <>
          <Felt class="strip">
            <Dice dice={idea.dice} throwId={idea.id} />
            <p class="outcome">{idea.title}</p>
          </Felt>
          <p class="hint">{idea.text}</p>
        </>
      )}
    </div>
  );
}
