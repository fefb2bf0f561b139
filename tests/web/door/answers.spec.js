import { expect, phone } from '../support/index.js';
import { test } from './service.js';
import { expectAnswers, signIn, type } from './steps.js';

test.use(phone);

/** Notes the colour, icon and notes of each answer, as its vibration starts. */
function recordSignals() {
  window.signals = [];
  const notes = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    notes.push(this.frequency.value);
    start.call(this, when);
  };
  navigator.vibrate = (pattern) => {
    const panel = document.querySelector('#answer');
    window.signals.push({
      colour: getComputedStyle(panel).backgroundColor,
      icon: getComputedStyle(panel.querySelector('[data-icon]')).getPropertyValue('--icon'),
      sound: `${notes.splice(0)}`,
      vibration: `${pattern}`,
    });
  };
}

test('each answer has its own words, colour, icon, sound and vibration', async ({
  page,
  tessera,
  office,
}) => {
  let expired;
  // A slow machine may reach the expiry before it has issued the code.
  await expect(() => {
    const soon = new Date(Date.now() + 2000).toISOString().replace(/\.\d+/, '');
    [expired] = office.issue(1, '--expires', soon);
  }).toPass();
  const [good, cancelled] = office.issue(2);
  tessera('series', 'cancel', 'gala', cancelled);
  await page.clock.setFixedTime(Date.now() + 86400000); // "ago" must not go by the phone's clock
  await page.addInitScript(recordSignals);
  await signIn(page, office.token('door', 'redeem'));
  await expect.poll(() => office.report()[0].status).toBe('expired');

  const answers = [
    [good, /^Welcome/],
    [good, /^Already Used \| (just now|\d+ seconds ago), /],
    [cancelled, /^Cancelled/],
    [expired, /^Expired \| (just now|.* ago), /],
    ['<b>GALA</b>', /^Not Ours.*<b>GALA<\/b>$/],
  ];
  for (const [code, words] of answers) {
    await type(page, code);
    await expectAnswers(page, words);
  }
  const signals = await page.evaluate(() => window.signals);
  for (const sense of ['colour', 'icon', 'sound', 'vibration'])
    expect(new Set(signals.map((each) => each[sense])).size, sense).toBe(answers.length);
});
