import type { Boxes } from '../hacks/escalation.ts';
import type { Item } from '../items.ts';

export const LIFETIMES = ['always', 'scene', 'boost'] as const;

export interface Aspect extends Item {
  /** "High concept", "Trouble", or nothing. */
  readonly label: string;
  readonly text: string;
  /** A boost goes when its free invoke is used, or with the scene. */
  readonly lasts: (typeof LIFETIMES)[number];
  readonly freeInvokes: number;
  /** How many of its three boxes are checked, if it escalates. */
  readonly boxes: Boxes | null;
  /** The id of the Doom track it runs on, if it is demonbound. */
  readonly doom: string | null;
  /** Its earlier wordings, oldest first, if it is the character's Legend. */
  readonly legend: readonly string[] | null;
}

export const INVOKE_BONUS = 2;

export const newAspect = (some: Partial<Aspect> = {}): Omit<Aspect, 'id'> => ({
  label: '',
  text: '',
  lasts: 'always',
  freeInvokes: 0,
  boxes: null,
  doom: null,
  legend: null,
  ...some,
});

export const isWritten = ({ text }: { readonly text: string }): boolean => text.trim() !== '';
