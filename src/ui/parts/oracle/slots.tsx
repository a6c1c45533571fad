import type { OpenRoll } from '../../../game/open-roll.ts';
import type { Scene } from '../../../game/scene.ts';

export const ComplicationIdea = (_: { onPick(text: string): void }) => null;
export const QuickNpc = (_: { scene?: Scene; onDone(): void }) => null;
export const EventOffer = (_: { roll: OpenRoll }) => null;
export function afterSceneStarts(): void {}
