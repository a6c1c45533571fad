import { CircleCheck, Settings } from 'lucide-preact';
import { type Readiness, readiness } from '../../platform/offline.ts';
import { useGame } from './use-game.ts';
import { useWatched } from './use-watched.ts';

const MARKS: Readonly<Record<Readiness, string>> = {
  checking: 'Getting ready…',
  ready: 'Ready offline',
  'not ready': 'Needs a connection',
  insecure: 'Will not work offline',
  unsupported: 'Will not work offline',
};

export function Header({ title }: { title?: string }) {
  const { game } = useGame();
  const state = useWatched(readiness);
  return (
    <header class="top">
      <div class="title">
        <h1>{title ?? game.setup.name}</h1>
        <small data-readiness={state}>
          {state === 'ready' && <CircleCheck />}
          {MARKS[state]}
        </small>
      </div>
      <a class="bare" href="#/settings" aria-label="Settings">
        <Settings />
      </a>
    </header>
  );
}
