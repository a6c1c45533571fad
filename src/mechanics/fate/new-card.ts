/** What a fresh card and each fresh item on it hold. */
import { numbered } from '../items.ts';
import { newAspect } from './aspect.ts';
import type { Card, CardList, Consequence, System } from './card.ts';
import { boxesWorth, withStressFitted } from './stress.ts';

export const CORE_SKILLS =
  'Athletics Burglary Contacts Crafts Deceive Drive Empathy Fight Investigate Lore Notice Physique Provoke Rapport Resources Shoot Stealth Will'.split(
    ' ',
  );

export const APPROACHES = ['Careful', 'Clever', 'Flashy', 'Forceful', 'Quick', 'Sneaky'];

export const STANDARD_SKILLS: Readonly<Record<System, readonly string[]>> = {
  core: CORE_SKILLS,
  accelerated: APPROACHES,
  condensed: ['Academics', ...CORE_SKILLS],
  modes: [],
  blank: [],
};

export const NEW_ITEMS: { readonly [List in CardList]: Omit<Card[List][number], 'id'> } = {
  aspects: newAspect(),
  skills: { name: '', rating: 1, isPower: false },
  stunts: { name: '', text: '', skill: null, bonus: 2, isPower: false },
  tracks: { name: 'Stress', boxes: boxesWorth([1, 2]), follows: null },
  consequences: {
    name: 'Mild',
    value: 2,
    text: '',
    freeInvokes: 0,
    isFresh: false,
    isHealing: false,
    track: null,
  },
  conditions: { name: '', value: 0, marked: false },
  counters: { name: '', value: 0 },
  doom: { name: 'Doom', value: 0, skill: null },
  experience: { name: '', dice: 1 },
  possessions: { name: '' },
};

export const STANDARD_CONSEQUENCES: readonly Consequence[] = numbered(
  ['Mild', 'Moderate', 'Severe'].map((name, i) => ({ ...NEW_ITEMS.consequences, name, value: 2 + 2 * i })),
);

export const emptyLists = (): { [List in CardList]: never[] } => ({
  aspects: [],
  skills: [],
  stunts: [],
  tracks: [],
  consequences: [],
  conditions: [],
  counters: [],
  doom: [],
  experience: [],
  possessions: [],
});

export const blankCard = (id: string, name: string): Card => ({
  id,
  order: 0,
  name,
  role: 'pc',
  system: 'blank',
  oneBoxPerHit: true,
  fate: 3,
  refresh: 3,
  cool: 0,
  gadgetPoints: 0,
  notes: '',
  ...emptyLists(),
  isTakenOut: false,
  weapon: 0,
  armor: 0,
  resistance: 0,
  edge: 0,
  isMob: false,
  dossier: '',
  modes: null,
});

/** `troubleEscalates` starts the Trouble with boxes. Skills start unrated, to be filled in during play. */
export function newCard(id: string, name: string, system: System, troubleEscalates = false): Card {
  if (system === 'blank') return blankCard(id, name);
  const labels =
    system === 'modes' ? ['High concept', 'Trouble', '', '', ''] : ['High concept', 'Trouble', ''];
  const tracks =
    system === 'accelerated'
      ? [{ ...NEW_ITEMS.tracks, boxes: boxesWorth([1, 2, 3]) }]
      : [
          { ...NEW_ITEMS.tracks, name: 'Physical', follows: system === 'modes' ? null : 'Physique' },
          { ...NEW_ITEMS.tracks, name: 'Mental', follows: system === 'modes' ? null : 'Will' },
        ];
  return withStressFitted({
    ...blankCard(id, name),
    system,
    oneBoxPerHit: system !== 'condensed',
    aspects: numbered(
      labels.map((label) => newAspect({ label, boxes: label === 'Trouble' && troubleEscalates ? 0 : null })),
    ),
    skills: numbered(
      STANDARD_SKILLS[system].map((skill) => ({ ...NEW_ITEMS.skills, name: skill, rating: 0 })),
    ),
    tracks: numbered(tracks),
    consequences: STANDARD_CONSEQUENCES,
  });
}

/** A nameless NPC: skills, a few boxes and no consequences. A mob has a 1-shift box for each member. */
export function newExtra(
  id: string,
  name: string,
  skills: readonly { name: string; rating: number }[],
  boxes: number,
  isMob = false,
): Card {
  const values = Array.from({ length: boxes }, (_, i) => (isMob ? 1 : i + 1));
  return {
    ...blankCard(id, name),
    role: 'npc',
    fate: 0,
    isMob,
    oneBoxPerHit: !isMob,
    skills: numbered(skills.map((skill) => ({ ...NEW_ITEMS.skills, ...skill }))),
    tracks: numbered(boxes > 0 ? [{ ...NEW_ITEMS.tracks, boxes: boxesWorth(values) }] : []),
  };
}
