// All of the user's files as this tab sees them: what is saved, and what is only in its memory.
import { readAllSaved, type Saved } from './database';

/** Each gives the files that it could not save, once the changes under way are over. */
export const holders = new Set<() => Promise<Saved[]>>();

/** `fault` is why the storage could not be read, which leaves only what is in memory. */
export async function readHome(): Promise<{ files: Saved[]; fault: Error | null }> {
  const unsaved = (await Promise.all([...holders].map((holder) => holder()))).flat();
  try {
    const files = new Map([...(await readAllSaved()), ...unsaved].map((file) => [file.path, file]));
    return { files: [...files.values()], fault: null };
  } catch (error) {
    return { files: unsaved, fault: error as Error };
  }
}
