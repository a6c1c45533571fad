/** Gadgets: a flashback reveals that an ordinary possession was something more all along. */
import { type Aspect, newAspect } from '../fate/aspect.ts';
import type { Possession } from '../fate/card.ts';

export const asGadget = ({ name }: Possession, text: string, points: number): Omit<Aspect, 'id'> =>
  newAspect({ label: `Gadget: ${name}`, text: text.trim() || name, freeInvokes: points });
