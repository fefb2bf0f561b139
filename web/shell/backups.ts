// The way into web/data/, which is fetched when it is first needed.
import type { GivenFile } from '../bridge/files';
import { alert } from '../widgets/dialogs';
import { settlePages } from './parts';

async function load(): Promise<typeof import('../data/backup') | null> {
  settlePages();
  try {
    return await import('../data/backup');
  } catch {
    void alert('Could Not Fetch This Part of Tessera', 'Check the connection, and try again.');
    return null;
  }
}

/** As view_is_backup_name(), which is not worth fetching for every file that is dropped. */
export function isBackup({ path }: GivenFile): boolean {
  return /^[^/]*\.tessera-backup[^/]*$/i.test(path);
}

export async function downloadEverything(): Promise<void> {
  await (await load())?.downloadEverything();
}

export async function loadBackup(files: GivenFile[]): Promise<void> {
  if (files.length > 0) await (await load())?.loadBackups(files);
}
