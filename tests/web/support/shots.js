import { basename, dirname, join } from 'node:path';
import { ROOT, test } from './index.js';

/** Saves the page as build-web/shots/SIZE-STYLE/PART-NAME.png. */
export async function shot(page, name) {
  const { file, project } = test.info();
  const path = join(
    ROOT,
    'build-web/shots',
    project.name,
    `${basename(dirname(file))}-${name}.png`,
  );
  await page.screenshot({ path, animations: 'disabled' });
}
