import { store } from '../platform/store.ts';
import { loadFlight } from './parts/dice/airborne.ts';
import { loadLater } from './parts/lazy.tsx';
import { say } from './parts/toast.tsx';

const typeset = (): void => document.documentElement.classList.add('typeset');

/** Fetches all that the first roll can do without: storage, the 3D throws, the service worker. */
function loadTheRest(): void {
  import('./background.tsx')
    .then(({ startBackground }) => startBackground())
    .then(typeset)
    .catch(() => {
      store.state.set({ ...store.state.get(), trouble: 'unavailable' });
      say('Part of Felt did not load, so nothing is being saved. Reload when you have a connection.');
    });
  loadFlight();
  loadLater().catch(() => {});
}

export function startUp(): void {
  // On a first visit the typeface waits its turn too. After that it is in the cache.
  if (navigator.serviceWorker?.controller) typeset();
  // After the first frame, so that a roll made at once has the phone to itself. A hidden page has no frames.
  if (document.hidden) loadTheRest();
  else requestAnimationFrame(() => setTimeout(loadTheRest));
}
