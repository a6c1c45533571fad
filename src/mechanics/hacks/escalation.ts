/** Escalating aspects: each compel accepted makes the aspect stronger, and dearer to refuse. */
export const BOXES = [0, 1, 2, 3] as const;
export type Boxes = (typeof BOXES)[number];

export const invokeBonus = (boxes: Boxes): number => boxes + 1;

/** What a compel offers, and what refusing it costs. It is read before the new box is checked. */
export const stake = (boxes: Boxes): number => Math.max(1, boxes);

export const afterAccepting = (boxes: Boxes): Boxes => BOXES[boxes + 1] ?? 3;

export const afterRefusing = (boxes: Boxes): Boxes => (boxes === 3 ? 0 : boxes);
