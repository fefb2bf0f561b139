// An author's own store, which the native command and the window work on.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT, test } from '../support/index.js';
import { levelFile, uuidOf } from './store.js';

export class Studio {
  folder = test.info().outputPath('studio');

  constructor(tessera) {
    this.levels = (...args) => tessera('levels', ...args, '--store', this.folder);
  }

  /** Puts a levelFile() in place of any with that number. */
  draw(number, name, length) {
    const path = test.info().outputPath('drawn.blevel');
    writeFileSync(path, levelFile(number, name, length).buffer);
    this.levels('import', path, '--replace');
  }

  /** `names` are by the levels' numbers. */
  addPage(page, title, names) {
    for (const [number, name] of Object.entries(names)) {
      this.draw(number, name);
      this.levels('place', uuidOf(number), '--page', String(page));
    }
    this.levels('title', '--page', String(page), title);
  }

  /** Gives the path of the pack. */
  pack(name) {
    const path = test.info().outputPath(name);
    this.levels('pack', '--output', path);
    return path;
  }

  /** The same, by clicks and keys in the real window. */
  async packInWindow(name) {
    const path = test.info().outputPath(name);
    const script = join(ROOT, 'tests/app/levels/make_pack.py');
    await promisify(execFile)('/usr/bin/python3', [script, this.folder, path]);
    return path;
  }
}
