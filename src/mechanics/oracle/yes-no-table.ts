/*
 * SPDX-License-Identifier: CC-BY-SA-4.0
 *
 * The yes/no table from Fate Solo 3.2 by Kenny Norris, rearranged as data. Unlike the rest of Felt, this file is
 * under the Creative Commons Attribution-ShareAlike 4.0 licence: https://creativecommons.org/licenses/by-sa/4.0/
 */

/** For each of the odds, the answers to 4dF totals from −4 to +4. */
export const YES_NO_TABLE = {
  Terrible: ['No--', 'No--', 'No-', 'No', 'No', 'No+', 'split', 'Yes-', 'Yes'],
  Poor: ['No--', 'No-', 'No-', 'No', 'No+', 'split', 'Yes-', 'Yes', 'Yes+'],
  Even: ['No-', 'No-', 'No', 'No+', 'split', 'Yes-', 'Yes', 'Yes+', 'Yes+'],
  Good: ['No-', 'No', 'No+', 'split', 'Yes-', 'Yes', 'Yes+', 'Yes+', 'Yes++'],
  Great: ['No', 'No+', 'split', 'Yes-', 'Yes', 'Yes', 'Yes+', 'Yes++', 'Yes++'],
} as const;
