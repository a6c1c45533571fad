import { CircleHelp } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { lazy } from '../lazy.tsx';
import type { TopicId } from './topics.ts';

const HelpSheet = lazy(() => import('./help-sheet.tsx').then((chunk) => chunk.HelpSheet));

/** Opens the rules reference at one topic. */
export function Help({ topic }: { topic: TopicId }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="bare" aria-label={`Help: ${topic}`} onClick={() => setOpen(true)}>
        <CircleHelp />
      </button>
      {isOpen && <HelpSheet topic={topic} onClose={() => setOpen(false)} />}
    </>
  );
}
