export const OUTCOMES = ['fail', 'tie', 'success', 'style'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const ACTIONS = ['overcome', 'advantage', 'attack', 'defend'] as const;
export type Action = (typeof ACTIONS)[number];

export const ACTION_NAMES: Readonly<Record<Action, string>> = {
  overcome: 'Overcome',
  advantage: 'Create an advantage',
  attack: 'Attack',
  defend: 'Defend',
};

/** For a control with little room. */
export const shortNameOf = (action: Action): string =>
  action === 'advantage' ? 'Advantage' : ACTION_NAMES[action];

export const OUTCOME_NAMES: Readonly<Record<Outcome, string>> = {
  fail: 'Failure',
  tie: 'Tie',
  success: 'Success',
  style: 'Success with style',
};

/** Winning by three or more, on any action. */
export const hasSpin = (shifts: number): boolean => shifts >= 3;

export const outcomeOf = (shifts: number): Outcome =>
  shifts < 0 ? 'fail' : shifts === 0 ? 'tie' : hasSpin(shifts) ? 'style' : 'success';

/** "Tie", "Failure by 2", "Success with style by 3". */
export const sayOutcome = (shifts: number): string =>
  OUTCOME_NAMES[outcomeOf(shifts)] + (shifts === 0 ? '' : ` by ${Math.abs(shifts)}`);

/** "A 3-shift hit", "An 8-shift hit". */
export const aHit = (shifts: number): string =>
  `${/^(8|11$|18$)/.test(`${shifts}`) ? 'An' : 'A'} ${shifts}-shift hit`;

/** What the outcome means for whoever took the action. */
export function meaningOf(action: Action, shifts: number): string {
  const meanings: Record<Action, Record<Outcome, string>> = {
    overcome: {
      fail: 'Fail, or succeed at a serious cost.',
      tie: 'Succeed at a minor cost.',
      success: 'You do it.',
      style: 'You do it, and gain a boost.',
    },
    advantage: {
      fail: 'No aspect, or the foe gets its free invoke.',
      tie: 'A boost, or a free invoke on an existing aspect.',
      success: 'An aspect with one free invoke.',
      style: 'An aspect with two free invokes.',
    },
    attack: {
      fail: 'No harm done.',
      tie: 'No harm, but you gain a boost.',
      success: `${aHit(shifts)}.`,
      style: `${aHit(shifts)}, or ${shifts - 1} and a boost.`,
    },
    defend: {
      fail: `It gets through by ${-shifts}.`,
      tie: 'They get what a tie gives their action.',
      success: 'You avoid it.',
      style: 'You avoid it, and gain a boost.',
    },
  };
  return meanings[action][outcomeOf(shifts)];
}
