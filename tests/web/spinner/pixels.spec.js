// What the room sees is what is announced.
import { announcements, button, expect, open, test } from '../support/index.js';
import { banner, paste, winner } from './screen.js';

const COLORS = {
  Ada: '#d01010',
  Ben: '#10a010',
  Cleo: '#1010d0',
  Dev: '#d0d010',
  Elif: '#10d0d0',
  Finn: '#d010d0',
  Grace: '#804000',
};

test.use({ viewport: { width: 700, height: 700 } });

/** The names whose colours are in that part of the screen, the commonest first. */
async function namesIn(page, clip) {
  const png = (await page.screenshot({ clip })).toString('base64');
  const pixels = await page.evaluate(async (data) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const bytes = new DataView(context.getImageData(0, 0, image.width, image.height).data.buffer);
    const counts = {};
    for (let at = 0; at < bytes.byteLength; at += 4) {
      const color = `#${(bytes.getUint32(at) >>> 8).toString(16).padStart(6, '0')}`;
      counts[color] = (counts[color] ?? 0) + 1;
    }
    return counts;
  }, png);
  return Object.keys(COLORS)
    .filter((name) => pixels[COLORS[name]])
    .sort((one, other) => pixels[COLORS[other]] - pixels[COLORS[one]]);
}

/** A strip that runs from under the pointer towards the hub. */
async function underPointer(page) {
  const { x, y, width, height } = await page.locator('.spinner-pointer').boundingBox();
  return namesIn(page, { x: x - width, y: y + height / 2 - 1, width: 2 * width, height: 2 });
}

test('the wedge under the pointer, or the lit one, is the winner', async ({ page }) => {
  await page.clock.install();
  await open(page, 'spinner');
  const lines = Object.entries(COLORS).map(([name, color], i) => `${name}, ${i + 2}, ${color}`);
  await paste(page, ['Name, Weight, Colour', ...lines].join('\n'));
  await page.keyboard.press('Escape');
  await page.clock.pauseAt(Date.now() + 3600000);

  const spin = async (runOut) => {
    await page.keyboard.press('Space');
    await page.clock.runFor(50);
    await expect(banner(page)).toHaveAccessibleName('Spinning');
    await runOut();
    const name = await winner(page);
    await expect(announcements(page).locator('p').last()).toHaveText(`Winner: ${name}`);
    return name;
  };

  const lit = await spin(() => page.clock.fastForward(7000));
  const dial = await page.locator('.spinner-dial').boundingBox();
  expect(await namesIn(page, dial)).toEqual([lit]);

  await button(page, 'Wheel').click();
  for (let spins = 0; spins < 3; spins++) {
    // The picture that turns must arrive where the one at rest is then drawn.
    let turnedTo;
    const name = await spin(async () => {
      await page.locator('.spinner-face').evaluate((face) => face.getAnimations()[0].finish());
      turnedTo = await underPointer(page);
      await page.clock.fastForward(7000);
    });
    expect(turnedTo).toEqual([name]);
    expect(await underPointer(page)).toEqual([name]);
    await page.keyboard.press('Delete');
  }
});
