import { expect, test } from 'vitest';
import { odds, roll } from '../src/index.ts';
import cases from './fixtures/cases.json';

test.each(cases.notation)(
  '$text rolls within its odds, which sum to 1',
  ({ text, lowest, highest, label, against }) => {
    const chances = odds(text);
    expect(chances.map(({ total }) => total)).toEqual(
      Array.from({ length: highest - lowest + 1 }, (_, i) => lowest + i),
    );
    expect(chances.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
    const rolled = roll(text);
    expect(chances.map(({ total }) => total)).toContain(rolled.total);
    expect([rolled.label, rolled.against]).toEqual([label, against]);
  },
);

test('a total is its kept faces and its bonus', () => {
  const { total, dice } = roll('6dFkh4+2');
  const kept = dice.filter((die) => die.kept);
  expect([dice.length, kept.length]).toEqual([6, 4]);
  expect(total).toBe(kept.reduce((sum, { face }) => sum + face, 2));
});

test.each([roll, odds])('%o throws an Error that names the cause', (use) => {
  expect(() => use('41dF')).toThrow(new Error('At character 1: that makes more than 40 dice.'));
  expect(() => use(undefined)).toThrow('A roll must be text');
});
