import { nameOfPlace } from '../../game/oracle/mapping.ts';
import type { Place } from '../../game/story.ts';
import { signed } from '../../mechanics/fate/ladder.ts';
import { sayTraits } from '../../mechanics/oracle/cluster.ts';

/** In hundredths of the map's size. On a ring, no link can run behind a place that it does not join. */
function spotOf(at: number, count: number) {
  const angle = (2 * Math.PI * (at + 0.5)) / count;
  return { x: 50 + 38 * Math.sin(angle), y: 50 - 43 * Math.cos(angle) };
}

/** Links past the next place bow inwards, to stay clear of the places between. */
function pathOf(from: number, to: number, count: number): string {
  const a = spotOf(from, count);
  const b = spotOf(to, count);
  const bow = (middle: number) => (to - from > 1 ? middle + (50 - middle) * 0.7 : middle);
  return `M${a.x} ${a.y}Q${bow((a.x + b.x) / 2)} ${bow((a.y + b.y) / 2)} ${b.x} ${b.y}`;
}

interface Props {
  places: readonly Place[];
  chosen: number;
  onPick(at: number): void;
}

export const ClusterMap = ({ places, chosen, onPick }: Props) => (
  <fieldset class="cluster-map" aria-label="Map">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {places.flatMap(({ links }, from) =>
        links.map((to) => (
          <path
            key={`${from} ${to}`}
            d={pathOf(from, to, places.length)}
            class={from === chosen || to === chosen ? 'near' : undefined}
          />
        )),
      )}
    </svg>
    {places.map((place, at) => {
      const { x, y } = spotOf(at, places.length);
      return (
        <button
          key={at}
          type="button"
          style={{ left: `${x}%`, top: `${y}%` }}
          aria-label={`${nameOfPlace(places, at)}: ${sayTraits(place)}`}
          aria-pressed={at === chosen}
          onClick={() => onPick(at)}
        >
          <b>{nameOfPlace(places, at)}</b>
          <small>{place.traits.map(signed).join(' ')}</small>
        </button>
      );
    })}
  </fieldset>
);
