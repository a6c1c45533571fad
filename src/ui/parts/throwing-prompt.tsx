import { Guard } from './guard.tsx';
import { later } from './lazy.tsx';
import { facesRequest } from './throwing.ts';
import { useWatched } from './use-watched.ts';

const FacesSheet = later('FacesSheet');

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
