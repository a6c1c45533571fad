import { Guard } from './guard.tsx';
import { lazy } from './lazy.tsx';
import { facesRequest } from './throwing.ts';
import { useWatched } from './use-watched.ts';

const FacesSheet = lazy(() => import('./faces-sheet.tsx').then((chunk) => chunk.FacesSheet));

/** Shows the real-dice sheet whenever any screen is waiting for faces. */
export function FacesPrompt() {
  const request = useWatched(facesRequest);
  return (
    request && (
      <Guard>
        <FacesSheet key={request} request={request} onClose={() => facesRequest.set(null)} />
      </Guard>
    )
  );
}
