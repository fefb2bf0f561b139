// The sounds, as they leave Web Audio.
import { controls } from '../dice/steps.js';
import { winner } from '../spinner/screen.js';
import { announcements, button, expect, open, phone, test } from '../support/index.js';

/** Notes each clip that is started, and the loudest sample that has reached the speakers. */
function listen() {
  const heard = (window.heard = { contexts: 0, clips: [], peak: 0 });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts++;
      const meter = new AnalyserNode(this, { fftSize: 32768 });
      meter.connect(this.destination);
      Object.defineProperty(this, 'destination', { value: meter });
      const samples = new Float32Array(meter.fftSize);
      setInterval(() => {
        meter.getFloatTimeDomainData(samples);
        for (const sample of samples) heard.peak = Math.max(heard.peak, Math.abs(sample));
      }, 100);
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    heard.clips.push({ when, seconds: this.buffer.duration });
    start.call(this, when);
  };
}

const heard = (page) => page.evaluate(() => window.heard);
const peak = async (page) => (await heard(page)).peak;
const thrown = (page) => expect(announcements(page)).toContainText(/marked|blank/);

async function spinAndThrow(page) {
  await open(page, 'spinner');
  await page.keyboard.press('Space');
  await winner(page);
  await open(page, 'dice');
  await controls(page).table.click();
  await thrown(page);
}

test.describe('on a phone', () => {
  test.use(phone);

  test('the first tap is enough for a spin to tick and cheer', async ({ page }) => {
    await page.addInitScript(listen);
    await open(page, 'spinner');
    await expect.poll(async () => (await heard(page)).contexts).toBe(1);
    await button(page, 'Spin').tap();
    await winner(page);
    await expect.poll(() => peak(page)).toBeGreaterThan(0.2);
    const { clips } = await heard(page);
    expect(clips.pop().seconds).toBeGreaterThan(1);
    expect(clips.length).toBeGreaterThan(3);
    expect(clips.every(({ seconds }) => seconds < 0.04)).toBe(true);
    expect(await peak(page)).toBeLessThan(0.9);
  });
});

test('the dice clatter, until their page is left', async ({ page }) => {
  await page.addInitScript(listen);
  await open(page, 'dice');
  await controls(page).field.fill('40d6');
  await controls(page).field.press('Enter');
  await controls(page).table.click();
  await expect.poll(() => peak(page)).toBeGreaterThan(0.2);
  await open(page, 'codes');
  const { clips } = await heard(page);
  await expect(announcements(page)).toContainText('40 dice thrown');
  expect((await heard(page)).clips).toEqual(clips);
});

test.describe('with less motion', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  test('mute is silent and remembered, and leaves typing alone', async ({ page }) => {
    await page.addInitScript(listen);
    await open(page, 'dice');
    await page.keyboard.press('m');
    await expect(page.getByRole('status').getByText('Sound off')).toBeVisible();
    await controls(page).field.press('End');
    await page.keyboard.press('m');
    await expect(controls(page).field).toHaveValue(/m$/);

    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await spinAndThrow(page);
    expect(await heard(page)).toMatchObject({ contexts: 0, clips: [] });

    await open(page, 'spinner');
    await button(page, 'Main Menu').click();
    await page.getByRole('menuitemcheckbox', { name: 'Mute', checked: true }).click();
    await button(page, 'Spin').click();
    await expect.poll(() => peak(page)).toBeGreaterThan(0.2);
    expect((await heard(page)).clips).toHaveLength(1);
  });

  const faults = {
    'is missing': () => delete window.AudioContext,
    'stays suspended': () => {
      Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' });
      AudioContext.prototype.resume = () => Promise.reject(new Error('There is no device.'));
    },
  };
  for (const [name, fault] of Object.entries(faults)) {
    test(`all else works where Web Audio ${name}`, async ({ page }) => {
      await page.addInitScript(fault);
      await spinAndThrow(page);
      await expect(page.getByRole('alertdialog')).toHaveCount(0);
    });
  }
});
