import { activeCard } from '../../../game/world.ts';
import { type Card, rankedSkills } from '../../../mechanics/fate/card.ts';
import { signed } from '../../../mechanics/fate/ladder.ts';
import { plan, planIn, throwFromTray, throwPlan } from '../../parts/roll/next-roll.ts';
import { go } from '../../parts/route.ts';
import { worldNow } from '../../parts/use-game.ts';

/** Throws at once, on the tray. The active card takes whatever has been set up there. */
function roll(card: Card, skill: string) {
  const show = () => go('/');
  if (activeCard(worldNow())?.id !== card.id) return throwPlan({ card: card.id, skill }, {}, show);
  if (planIn(worldNow()).skill !== skill) plan({ skill, stunts: [] });
  throwFromTray(planIn(worldNow()), {}, show);
}

export function SkillLines({ card }: { card: Card }) {
  const skills = rankedSkills(card);
  if (skills.length === 0)
    return (
      <a class="line button to-write" href={`#/cards/edit/${card.id}`}>
        Give it some skills
      </a>
    );
  return (
    <div class="line ranks">
      {[...new Set(skills.map(({ rating }) => rating))].map((rank) => (
        <div key={rank}>
          <b aria-hidden="true">{signed(rank)}</b>
          <div class="wrap">
            {skills
              .filter(({ rating }) => rating === rank)
              .map(({ id, name }) => (
                <button
                  key={id}
                  type="button"
                  aria-label={`${name} ${signed(rank)}`}
                  onClick={() => roll(card, id)}
                >
                  {name}
                </button>
              ))}
          </div>
        </div>
      ))}
    </div>
  );
}
