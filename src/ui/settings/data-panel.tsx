import { Download, Printer } from 'lucide-preact';
import { askToPersist, isPersistent } from '../../platform/persistence.ts';
import { findLastRestore } from '../../platform/storage/looking.ts';
import { exportBackup } from '../parts/export-backup.ts';
import { say } from '../parts/toast.tsx';
import { lazily } from '../parts/transfer/lazily.ts';
import { ImportControls } from '../parts/transfer/slots.tsx';
import { useAnswer } from '../parts/transfer/use-answer.ts';
import { whenOf } from '../parts/transfer/when.ts';
import { useGame } from '../parts/use-game.ts';
import { useWatched } from '../parts/use-watched.ts';

const RestoreUndo = lazily('RestoreUndo');

async function ask() {
  if (!(await askToPersist())) say('The browser said no. Installing Felt usually changes its mind.');
}

export function DataPanel() {
  const { settings, isLoaded } = useGame();
  const { lastBackup } = settings;
  const hasRestored = useAnswer(async () => isLoaded && findLastRestore().catch(() => undefined), [isLoaded]);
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
      <p class="hint">Last backup: {lastBackup === null ? 'never' : whenOf(lastBackup)}.</p>
      <h3>Restore a backup, or bring in cards and tables</h3>
      <ImportControls />
      {hasRestored && <RestoreUndo />}
      <a class="button" href="#/print/pregens">
        <Printer />
        Print pregens and signs
      </a>
    </section>
  );
}
