import { Download } from 'lucide-preact';
import { askToPersist, isPersistent } from '../../platform/persistence.ts';
import { exportBackup } from '../parts/export-backup.ts';
import { say } from '../parts/toast.tsx';
import { useGame } from '../parts/use-game.ts';
import { useWatched } from '../parts/use-watched.ts';

async function ask() {
  if (!(await askToPersist())) say('The browser said no. Installing Felt usually changes its mind.');
}

export function DataPanel() {
  const { lastBackup } = useGame().settings;
  const isKept = useWatched(isPersistent);
  return (
    <section class="panel">
      <h2>Your data</h2>
      <p>
        It is all on this phone and nowhere else.{' '}
        {isKept
          ? 'The browser has promised to keep it.'
          : 'The browser has not promised to keep it, and may erase it if space runs short.'}
      </p>
      {!isKept && (
        <button type="button" onClick={ask}>
          Ask the browser to keep it
        </button>
      )}
      <button type="button" onClick={exportBackup}>
        <Download />
        Export everything
      </button>
      <p class="hint">
        Last backup:{' '}
        {lastBackup === null
          ? 'never'
          : new Date(lastBackup).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
        .
      </p>
    </section>
  );
}
