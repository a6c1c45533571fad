import { ScrollText } from 'lucide-preact';
import { useState } from 'preact/hooks';
import '../parts/forms.css';
import { Header } from '../parts/header.tsx';
import { UndoButton } from '../parts/undo-button.tsx';
import { useGame } from '../parts/use-game.ts';
import { FairnessSheet } from './fairness-sheet.tsx';
import { LogList } from './log-list.tsx';
import './log.css';
import { useLog } from './use-log.ts';

export function Log() {
  const { isLoaded, trouble } = useGame();
  const [isTrying, setTrying] = useState(false);
  const { page, hasFailed, goOlder, goNewer } = useLog();
  return (
    <>
      <Header title="Log" />
      <div class="row log-tools">
        <button type="button" onClick={() => setTrying(true)}>
          Are my dice fair?
        </button>
        <UndoButton />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="page" key={page?.older} tabIndex={0} aria-label="Entries">
        {hasFailed && <p class="problem">The saved log could not be read. Nothing has been erased.</p>}
        {page && page.unreadable > 0 && (
          <p class="problem">Entries that could not be read: {page.unreadable}. An export still has them.</p>
        )}
        {goNewer && (
          <button type="button" onClick={goNewer}>
            Newer entries
          </button>
        )}
        <LogList entries={page?.entries ?? []} />
        {goOlder && (
          <button type="button" onClick={goOlder}>
            Older entries
          </button>
        )}
        {page?.entries.length === 0 && !goNewer && (isLoaded || trouble) && (
          <div class="empty">
            <ScrollText />
            <h2>Nothing rolled yet</h2>
            <p>Every roll lands here, with its faces and how it added up.</p>
            <a class="button primary" href="#/">
              Go and roll
            </a>
          </div>
        )}
      </section>
      {isTrying && <FairnessSheet onClose={() => setTrying(false)} />}
    </>
  );
}
