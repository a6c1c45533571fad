/** Lists whose items can be added, changed, moved and removed by id. An id is unique within its list only. */

export interface Item {
  readonly id: string;
}

export const itemIn = <T extends Item>(items: readonly T[], id: string | null | undefined): T | undefined =>
  items.find((item) => item.id === id);

export function withItem<T extends Item>(items: readonly T[], item: Omit<T, 'id'>): T[] {
  const highest = items.reduce((most, { id }) => Math.max(most, Number(id) || 0), 0);
  return [...items, { ...item, id: String(highest + 1) } as T];
}

/** Gives each item its id. */
export const numbered = <T extends object>(items: readonly T[]): (T & Item)[] =>
  items.map((item, i) => ({ ...item, id: String(i + 1) }));

export const withChanged = <T extends Item>(
  items: readonly T[],
  id: string,
  edit: (item: T) => Partial<T>,
): T[] => items.map((item) => (item.id === id ? { ...item, ...edit(item) } : item));

export const without = <T extends Item>(items: readonly T[], id: string): T[] =>
  items.filter((item) => item.id !== id);

export function withMoved<T extends Item>(items: readonly T[], id: string, by: number): T[] {
  const from = items.findIndex((item) => item.id === id);
  const moved = [...items];
  if (from >= 0 && items[from + by]) moved.splice(from + by, 0, ...moved.splice(from, 1));
  return moved;
}

/** Whether two names are the same to a person: letter case and outer spaces aside. */
export const isSameName = (a: string, b: string): boolean =>
  a.trim().toLowerCase() === b.trim().toLowerCase();

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** "Drive +2 · dice +6", leaving out the parts that are not there. */
export const dotted = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');
