import { useEffect } from 'preact/hooks';
import { watched } from '../../platform/watched.ts';
import { useWatched } from './use-watched.ts';

interface Message {
  readonly text: string;
  readonly action?: { readonly name: string; readonly run: () => void };
}

const SHOWN_MS = 6000;
const message = watched<Message | null>(null);

export const hush = (): void => message.set(null);

/** Shows a passing sentence, such as why a move was refused. */
export const say = (text: string): void => message.set({ text });

export const sayWith = (text: string, action: Message['action']): void => message.set({ text, action });

export function Toast() {
  const shown = useWatched(message);
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(hush, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  const { text, action } = shown;
  return (
    <div class="toast">
      <p role="alert">{text}</p>
      {action && (
        <button type="button" onClick={action.run}>
          {action.name}
        </button>
      )}
    </div>
  );
}
