import { store } from '../platform/store.ts';
import { loadFlight } from './parts/dice/airborne.ts';
import { loadLater } from './parts/lazy.tsx';
import { say } from './parts/toast.tsx';

/** Fetches all that the first roll can do without: storage, the 3D throws, the service worker. */
export function startUp(): void {
  import('./background.tsx')
    .then(({ startBackground }) => startBackground())
    .catch(() => {
      store.state.set({ ...store.state.get(), trouble: 'unavailable' });
      say('Part of Felt did not load, so nothing is being saved. Reload when you have a connection.');
    });
  loadFlight();
  loadLater().catch(() => {});
}
