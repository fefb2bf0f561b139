// The files of a shape. Only their names outlast the page: a list of codes that were given out
// grows, and a kept copy would let the newer ones through.
import type { GivenFile } from '../bridge/files';

export type Filter = 'blocked' | 'excluded';
export type Role = Filter | 'elements';

export class ShapeFiles {
  private readonly files = new Map<Role, { path: string; bytes?: Uint8Array }>();

  get given(): GivenFile[] {
    return [...this.files.values()].flatMap(({ path, bytes }) => (bytes ? [{ path, bytes }] : []));
  }

  nameOf(role: Role): string | null {
    return this.files.get(role)?.path ?? null;
  }

  /** Whether only its name is left, from an earlier visit. */
  isForgotten(role: Role): boolean {
    return this.files.has(role) && !this.files.get(role)?.bytes;
  }

  /** Null removes it. Two files of one name, from different folders, are told apart. */
  set(role: Role, path: string | null, bytes?: Uint8Array): void {
    this.files.delete(role);
    if (path === null) return;
    const name = path.slice(path.lastIndexOf('/') + 1);
    const taken = [...this.files.values()].map((file) => file.path);
    let free = name;
    for (let copy = 2; taken.includes(free); copy++) free = `${name} (${copy})`;
    this.files.set(role, { path: free, bytes });
  }
}
