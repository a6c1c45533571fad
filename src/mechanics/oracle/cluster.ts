/** A cluster of linked places, by the procedure of Diaspora. */
import { signed } from '../fate/ladder.ts';
import { indexOf, totalOf } from './fudge.ts';

export const CLUSTER_SIZES = [6, 7, 8, 9, 10] as const;

export const TRAITS = ['Technology', 'Environment', 'Resources'] as const;

/** Some place always has at least this much technology, or nobody could travel the links. */
export const GUARANTEED = 2;

export interface Site {
  /** From −4 to +4, in the order of `TRAITS`. */
  readonly traits: readonly number[];
  /** The later places that it links to, by their index. */
  readonly links: readonly number[];
  /** Whether its technology was raised to keep the guarantee. */
  readonly isRaised: boolean;
}

/** What each of a place's 4dF throws is for. The last place has nowhere further to link to. */
export const throwsFor = (place: number, size: number): readonly string[] =>
  place < size - 1 ? [...TRAITS, 'Links'] : TRAITS;

/** `totals` has, for each place, the totals of the throws that `throwsFor` names. */
export function buildCluster(totals: readonly (readonly number[])[]): Site[] {
  const sums = totals.map((own) => totalOf(own.slice(0, 3)));
  const raised = totals.some(([technology = 0]) => technology >= GUARANTEED)
    ? []
    : [sums.indexOf(Math.max(...sums)), sums.indexOf(Math.min(...sums))];
  // Links go to the next place and to the first ones without any, so the linked places are always the first few.
  let firstUnlinked = 1;
  return totals.map(([technology = 0, environment = 0, resources = 0, reach = -1], place) => {
    firstUnlinked = Math.max(firstUnlinked, place + 2);
    const extra = Array.from({ length: Math.sign(reach) + 1 }, () => firstUnlinked++);
    const isRaised = raised.includes(place);
    return {
      traits: [isRaised ? GUARANTEED : technology, environment, resources],
      links: [place + 1, ...extra].filter((other) => other < totals.length),
      isRaised,
    };
  });
}

const TRAIT_WORDS = [
  'Bare hands,Fire and flint,Hand tools,Behind the times,Commonplace,Up to date,Far-travelling,Marvellous,Past understanding',
  'Deadly,Poisoned,Barren,Harsh,Liveable,Mild,Lush,Bountiful,A paradise',
  'Stripped bare,Starving,Dependent,Short of something,Getting by,Comfortable,Exporting,Rich,Fabulously rich',
].map((words) => words.split(','));

export const traitWord = (trait: number, rating: number): string => TRAIT_WORDS[trait]?.[rating + 4] ?? '';

export const sayTraits = ({ traits }: Site): string =>
  traits.map((rating, trait) => `${TRAITS[trait]} ${signed(rating)}`).join(' · ');

const STARTS = 'Ash Brine Cinder Dusk Ember Frost Gale Hollow Iron Lark Mist Rook Thorn'.split(' ');
const ENDS = 'fall gate haven hold mere reach spire vale ward'.split(' ');

/** A name to start from. Within one cluster, whose first throw is `first`, no two begin alike. */
export const nameOfSite = (place: number, first: readonly number[], own: readonly number[]): string =>
  `${STARTS[(indexOf(first) + place * 5) % STARTS.length]}${ENDS[indexOf(own) % ENDS.length]}`;
