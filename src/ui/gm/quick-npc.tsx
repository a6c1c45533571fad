import { Dices } from 'lucide-preact';
import { rollNpc } from '../../game/oracle/lists.ts';
import type { Scene } from '../../game/scene.ts';
import { rung } from '../../mechanics/fate/ladder.ts';
import { NPC_DICE } from '../../mechanics/oracle/npc.ts';
import { RankChoice, useRank } from '../parts/oracle/rank-choice.tsx';
import { throwDice } from '../parts/throwing.ts';
import { actAloud } from '../parts/use-game.ts';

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
