const LOWEST = -4;

const WORDS = [
  'Horrifying',
  'Catastrophic',
  'Terrible',
  'Poor',
  'Mediocre',
  'Average',
  'Fair',
  'Good',
  'Great',
  'Superb',
  'Fantastic',
  'Epic',
  'Legendary',
];

/** Every rating that has a word of its own, lowest first. */
export const RUNGS: readonly number[] = WORDS.map((_, i) => i + LOWEST);

export const ladderWord = (rating: number): string =>
  WORDS[rating - LOWEST] ?? (rating > 0 ? 'Beyond Legendary' : 'Beyond Horrifying');

export const ratingOfWord = (word: string): number | undefined =>
  RUNGS.find((rating) => ladderWord(rating).toLowerCase() === word.toLowerCase());

/** "+2", "+0" or "−1", with a true minus sign. */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** "Good +3". */
export const rung = (rating: number): string => `${ladderWord(rating)} ${signed(rating)}`;
