/** Works out from its content what a text is, and reads it. */
import { type Refusal, refuse } from '../../mechanics/refusal.ts';
import { LIMITS, TOO_MANY_LINES } from './limits.ts';
import { readMarkdownCards } from './markdown/read-cards.ts';
import { newReading, type Reading, Unreadable } from './reading.ts';

export type { Reading };

export function readForeign(text: string, _fileName = ''): Reading | Refusal {
  const reading = newReading();
  const lines = text.split('\n', LIMITS.lines + 1);
  if (lines.length > LIMITS.lines) return TOO_MANY_LINES;
  try {
    return readMarkdownCards(lines, reading) ? reading : refuse('That is neither a card nor a table.');
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.message);
    throw error;
  }
}
