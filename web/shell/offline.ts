// Working offline, hearing of a new version, and being installed.
import type { MenuItem } from '../widgets/menu';
import { note } from '../widgets/notes';

/** So that fetching the other parts does not hold up the first. */
const PAUSE_MS = 2000;

const appFolder = new URL('.', import.meta.url).href;
let installPrompt: (Event & { prompt?(): Promise<unknown> }) | null = null;
let withdrawOffer: (() => void) | undefined;

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  installPrompt = event;
});
addEventListener('appinstalled', () => (installPrompt = null));

/** None where the browser has only its own way to install. */
export function installItems(): MenuItem[] {
  const choose = (): void => {
    void installPrompt?.prompt?.();
    installPrompt = null;
  };
  return installPrompt ? [{ label: 'Install Tessera', choose }] : [];
}

export function worksOffline(): boolean {
  return 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;
}

async function offerNewVersion(): Promise<void> {
  const page = await (await fetch('index.html')).text();
  if (page.includes(appFolder.split('/').at(-2) ?? '')) return;
  withdrawOffer?.();
  const offer = { label: 'Reload', accept: () => location.reload(), seconds: 20 };
  withdrawOffer = note('A new version of Tessera is ready', offer);
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/** Without HTTPS, or where storage is refused, the page works only online. */
export function keepForOffline(firstPage: Promise<void>): void {
  if (!('serviceWorker' in navigator)) return;
  const ignore = (): void => undefined;
  navigator.locks.request(appFolder, { mode: 'shared' }, () => new Promise(ignore)).catch(ignore);
  navigator.serviceWorker.oncontrollerchange = () => offerNewVersion().catch(ignore);
  void firstPage.finally(() => setTimeout(() => void register().catch(ignore), PAUSE_MS));
}
