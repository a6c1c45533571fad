import { route } from '../parts/route.ts';
import { lazily } from '../parts/transfer/lazily.ts';
import { useWatched } from '../parts/use-watched.ts';

const GetScreen = lazily('GetScreen');
const PrintScreen = lazily('PrintScreen');

export const Transfer = () => (useWatched(route).startsWith('/print') ? <PrintScreen /> : <GetScreen />);
