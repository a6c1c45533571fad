import { hydrate, render } from 'preact';
import { catchInstallPrompt } from './platform/offline.ts';
import { App } from './ui/app.tsx';
import { followHash, route } from './ui/parts/route.ts';
import { startUp } from './ui/start-up.ts';

const root = document.getElementById('app') as HTMLElement;

followHash();
catchInstallPrompt();
startUp(() => {
  if (route.get() === '/' && root.firstElementChild) return hydrate(<App />, root);
  root.replaceChildren();
  render(<App />, root);
});
