// What a person does with a browser, in WebDriver's real pointer and key events.
import { expect } from '../support/index.js';

export const KEYS = { Enter: '\uE006', Left: '\uE012', Down: '\uE015' };
const CONTROL = '\uE009';

/** In the page. `target` is a selector, or else the name of a control, which starts with a capital. */
function findShown(target) {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const isName = /^[A-Z]/.test(target);
  const nameOf = (each) =>
    each.getAttribute('aria-label') ?? (each.labels?.[0] ?? each).textContent;
  return [
    ...root.querySelectorAll(isName ? 'button, a, input, textarea, select, summary' : target),
  ].find((each) => each.getClientRects().length > 0 && (!isName || nameOf(each).trim() === target));
}

/** In the page. Null until a click there would reach it. */
function pointIn(element, [across, down]) {
  if (!element || element.matches(':disabled, [aria-disabled=true]')) return null;
  element.scrollIntoView({ block: 'nearest' });
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + across * box.width, box.y + down * box.height].map(Math.round);
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

export class User {
  constructor(send) {
    this.send = send;
  }

  /** Calls `script` in the page, with the element that is on show, if any, and `args`. */
  inspect(target, script, ...args) {
    const body = `return (${script})((${findShown})(arguments[0]), ...arguments[1]) ?? null`;
    return this.send('run', { script: body, args: [target, args] });
  }

  /** Its value, its label or else its text. Null if it is not on show. */
  read(target) {
    return this.inspect(target, (found) =>
      found?.matches('input, textarea')
        ? found.value
        : (found?.getAttribute('aria-label') ?? found?.textContent),
    );
  }

  /** Waits for its text to match, and gives that. */
  async see(target, wanted = /(?:)/) {
    let text;
    const look = async () => (text = await this.read(target));
    await expect
      .poll(look, { message: target, intervals: [50] })
      .toEqual(expect.stringMatching(wanted));
    return text;
  }

  async open(url) {
    await this.send('open', { url });
    await this.see('main > .page');
  }

  async reload() {
    await this.send('reload');
    await this.see('main > .page');
  }

  /** `at` is in shares of its width and height. */
  async find(target, at = [0.5, 0.5]) {
    let point;
    const look = async () => (point = await this.inspect(target, pointIn, at));
    await expect.poll(look, { message: target, intervals: [50] }).not.toBeNull();
    return point;
  }

  /** Presses at the first point, and lets go at the last. */
  async drag([first, ...rest]) {
    const move = (point) => ({ type: 'pointerMove', duration: 0, ...point });
    const actions = [
      move(first),
      { type: 'pointerDown', button: 0 },
      ...rest.map(move),
      { type: 'pointerUp', button: 0 },
    ];
    await this.send('act', {
      actions: [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }],
    });
  }

  async click(target, at) {
    await this.drag([await this.find(target, at)]);
  }

  /** For a control that only a narrow page has. */
  async clickIfShown(target) {
    if ((await this.read(target)) !== null) await this.click(target);
  }

  /** With `held` down, if it is given. */
  async type(text, held) {
    const around = (value, inner = []) => [
      { type: 'keyDown', value },
      ...inner,
      { type: 'keyUp', value },
    ];
    const keys = [...text.replaceAll('\n', KEYS.Enter)].flatMap((key) => around(key));
    await this.send('act', {
      actions: [{ type: 'key', id: 'keys', actions: held ? around(held, keys) : keys }],
    });
  }

  async fill(target, text) {
    await this.click(target);
    await this.type('a', CONTROL);
    await this.type(text);
  }

  /** How many colours cover at least a five-hundredth of a canvas each. */
  colorsOf(target) {
    return this.inspect(target, (canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const counts = new Map();
      for (let at = 0; at < data.length; at += 28) {
        const color = [0, 1, 2, 3].reduce((sum, i) => 16 * sum + (data[at + i] >> 4), 0);
        counts.set(color, (counts.get(color) ?? 0) + 1);
      }
      return [...counts.values()].filter((count) => count > data.length / 28 / 500).length;
    });
  }
}
