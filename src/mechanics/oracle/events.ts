/** What a random event is: three dice make offers, and the fourth colours whichever is chosen. */

/** In the order of the dice that speak for them. */
export const SUBJECTS = ['pc', 'npc', 'thread'] as const;
export type Subject = (typeof SUBJECTS)[number];

export const SUBJECT_NAMES: Readonly<Record<Subject, string>> = {
  pc: 'a PC',
  npc: 'an NPC',
  thread: 'a thread',
};

export interface Offer {
  readonly subject: Subject;
  /** `'open'` when only the fourth die speaks, and any subject will do. */
  readonly tone: 'good' | 'bad' | 'open';
  /** The fate points earned by choosing it. */
  readonly pays: 0 | 1;
}

export type Turn = 'creates' | 'destroys';

export const turnOf = ([, , , fourth]: readonly number[]): Turn | null =>
  fourth === 1 ? 'creates' : fourth === -1 ? 'destroys' : null;

export const TURN_WORDS: Readonly<Record<Turn, string>> = {
  creates: 'Something is created or advances',
  destroys: 'Something is destroyed or imperilled',
};

export function offersOf(faces: readonly number[]): Offer[] {
  const offers = SUBJECTS.flatMap((subject, die): Offer[] => {
    const face = faces[die];
    return face ? [{ subject, tone: face > 0 ? 'good' : 'bad', pays: face > 0 ? 0 : 1 }] : [];
  });
  return offers.length === 0 && turnOf(faces)
    ? SUBJECTS.map((subject) => ({ subject, tone: 'open', pays: 0 }))
    : offers;
}

/** "Good for a PC". */
export const sayOffer = ({ subject, tone }: Offer): string =>
  `${{ good: 'Good', bad: 'Bad', open: 'A change' }[tone]} for ${SUBJECT_NAMES[subject]}`;

/** The fourth die has a strong reading, in which something enters or leaves the story, and a mild one. */
export type Strength = 'strong' | 'mild';

export const READINGS: Readonly<Record<Turn, Record<Subject, Record<Strength, string>>>> = {
  creates: {
    pc: { strong: 'A new PC', mild: 'Growth' },
    npc: { strong: 'A new NPC', mild: 'Growth' },
    thread: { strong: 'A new thread', mild: 'Progress' },
  },
  destroys: {
    pc: { strong: 'Death or ruin', mild: 'Peril or betrayal' },
    npc: { strong: 'Dead or gone', mild: 'Peril or betrayal' },
    thread: { strong: 'Closed for good', mild: 'Slipping away' },
  },
};

/** Three picture dice: a force, a thing, and a place or sign. */
export const PICTURE_DICE = [
  ['bird', 'flame', 'moon', 'skull', 'storm', 'wind'],
  ['anchor', 'gem', 'key', 'letter', 'lock', 'swords'],
  ['compass', 'eye', 'flag', 'heart', 'mountain', 'tent'],
] as const;

export type Picture = (typeof PICTURE_DICE)[number][number];
