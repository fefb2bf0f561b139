// Asks the browser not to drop the site's data when it runs short of room.

/** Not among the settings, which a backup would carry to another browser. */
const KEY = 'tessera-asked-to-persist';

/** Firefox puts the question to the user. Others decide for themselves, and may change their mind. */
const AGAIN_AFTER_MS = 30 * 24 * 3600 * 1000;

/** For when the user has just saved something. */
export async function askToPersist(): Promise<void> {
  try {
    if (Date.now() - Number(localStorage.getItem(KEY)) < AGAIN_AFTER_MS) return;
    localStorage.setItem(KEY, String(Date.now()));
    await navigator.storage.persist();
  } catch {
    // Without HTTPS there is no way to ask.
  }
}
