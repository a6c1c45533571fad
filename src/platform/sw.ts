/** The service worker: answers from the precache alone, and waits to be asked before it replaces an older one. */
import { clientsClaim, setCacheNameDetails } from 'workbox-core';
import { getCacheKeyForURL, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

interface WorkerMessage extends MessageEvent<{ type?: string } | null> {
  waitUntil(work: Promise<unknown>): void;
}

declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'message', listener: (event: WorkerMessage) => void): void;
};

const files = self.__WB_MANIFEST;
const CACHE = `felt-tray-files-${self.registration.scope}`;

setCacheNameDetails({ prefix: 'felt-tray', precache: 'files' });
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
clientsClaim();

const keyOf = ({ url }: PrecacheEntry): string => getCacheKeyForURL(url) ?? url;

async function missingFiles(): Promise<PrecacheEntry[]> {
  const held = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
  return files.filter((file) => !held.has(keyOf(file)));
}

/** A wiped precache never refills by itself. `integrity` keeps a captive portal's page out of it. */
async function refill(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.allSettled(
    (await missingFiles()).map(async (file) => {
      const response = await fetch(file.url, { integrity: file.integrity, cache: 'reload' });
      // Some hosts redirect index.html to the folder, and a redirected response may not answer a navigation.
      await cache.put(keyOf(file), new Response(response.body, response));
    }),
  );
}

async function answer({ data, ports }: WorkerMessage): Promise<void> {
  if (data?.type === 'SKIP_WAITING') return self.skipWaiting();
  if (data?.type === 'REFILL') await refill();
  ports[0]?.postMessage((await missingFiles()).length === 0);
}

self.addEventListener('message', (event) => event.waitUntil(answer(event)));
