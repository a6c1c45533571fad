import { useEffect, useState } from 'preact/hooks';
import { type LogPage, readLog } from '../../platform/storage/storage.ts';
import { useGame } from '../parts/use-game.ts';

const PAGE = 100;

/** One page of the log at a time, so that the screen costs the same however long the game has run. */
export function useLog() {
  const { game, steps, isLoaded } = useGame();
  const [starts, setStarts] = useState<readonly number[]>([]);
  const [page, setPage] = useState<LogPage>();
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    let isWanted = true;
    readLog(PAGE, starts.at(-1)).then(
      (read) => {
        if (!isWanted) return;
        setPage(read);
        setFailed(false);
      },
      () => setFailed(true),
    );
    return () => {
      isWanted = false;
    };
  }, [game.id, steps, isLoaded, starts]);

  const older = page?.older;
  return {
    page,
    hasFailed,
    goOlder: older === undefined ? undefined : () => setStarts([...starts, older]),
    goNewer: starts.length === 0 ? undefined : () => setStarts(starts.slice(0, -1)),
  };
}
