/** Yes or no, at five odds. */
import { everyThrow, totalOf } from './fudge.ts';
import { YES_NO_TABLE } from './yes-no-table.ts';

export const ODDS = ['Terrible', 'Poor', 'Even', 'Good', 'Great'] as const;
export type Odds = (typeof ODDS)[number];

/** The signs are an advantage or a drawback in the scene. */
export const ANSWER_WORDS = {
  'Yes++': ['Yes', 'and with a great advantage'],
  'Yes+': ['Yes', 'and with an advantage'],
  Yes: ['Yes', ''],
  'Yes-': ['Yes', 'but with a drawback'],
  'Yes--': ['Yes', 'but with a serious drawback'],
  'No++': ['No', 'but with a great advantage'],
  'No+': ['No', 'but with an advantage'],
  No: ['No', ''],
  'No-': ['No', 'and with a drawback'],
  'No--': ['No', 'and with a serious drawback'],
  Choose: ['You choose', 'on four blanks'],
} as const;

export type Answer = keyof typeof ANSWER_WORDS;

export function answerOf(odds: Odds, faces: readonly number[]): Answer {
  const firstMark = faces.find((face) => face !== 0);
  if (firstMark === undefined) return 'Choose';
  const answer = YES_NO_TABLE[odds][totalOf(faces) + 4] ?? 'Choose';
  if (answer !== 'split') return answer;
  return firstMark > 0 ? 'Yes--' : 'No++';
}

export const sayAnswer = (answer: Answer): string => ANSWER_WORDS[answer].filter(Boolean).join(', ');

/** How many of the 81 throws say yes. Four blanks, where the asker chooses, is not one of them. */
export const waysOfYes = (odds: Odds): number =>
  everyThrow(4).filter((faces) => answerOf(odds, faces).startsWith('Yes')).length;
