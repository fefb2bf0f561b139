import { writeFileSync } from 'node:fs';
import {
  announcements,
  button,
  chooseFiles,
  desktop,
  downloaded,
  dropFiles,
  expect,
  expectAccessible,
  open,
  phone,
  swipe,
  tabTo,
  test,
  textFile,
} from '../support/index.js';
import { clipboard, exported, field, linesOf, notes, rows, space, status } from './codes-page.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** How far across the graph the run's blue line reaches, from 0 to 1. */
function reachOfGraph(page) {
  return page.getByRole('img', { name: 'Graph' }).evaluate((canvas) => {
    const { data, width } = canvas
      .getContext('2d')
      .getImageData(0, canvas.height / 8, canvas.width, canvas.height);
    let reach = 0;
    for (let at = 0; at < data.length; at += 4)
      if (data[at + 3] > 200 && data[at + 2] > data[at] + 80)
        reach = Math.max(reach, (at / 4) % width);
    return reach / width;
  });
}

function replaceNextWorker(context, body) {
  const answer = (route) => route.fulfill({ contentType: 'text/javascript', body });
  return context.route('**/worker.js', answer, { times: 1 });
}

test.describe('on a phone', () => {
  test.use(phone);

  test('codes are shaped, drawn, copied and exported by touch', async ({ page, tessera }, info) => {
    await open(page, 'codes');
    await expect(page.getByText('There are no series here')).toContainText('desktop app');
    await button(page, 'Presets').tap();
    await page.getByRole('menuitem', { name: 'digits' }).tap();
    await expect(field(page, 'Elements')).toHaveValue('0123456789');
    await field(page, 'Slots').fill('4');
    await button(page, 'One Slot Fewer').tap();
    await expect(space(page)).toHaveText(/1,000\s*possible codes from 10 elements in 3 slots/);

    // The two files have one name, as they may from two folders.
    const lists = { 'Blocked words': '13\n', 'Excluded codes': 'code\r\nV-007\r\nv-008\r\n' };
    await page.getByText('More Options').tap();
    await field(page, 'Pattern').fill('V-###');
    await expect(field(page, 'Slots')).toBeDisabled();
    await page.getByText('Spreadsheet-safe').tap();
    for (const [name, text] of Object.entries(lists)) {
      writeFileSync(info.outputPath(name), text);
      await chooseFiles(
        page,
        () => button(page, `${name}: Choose a File`).tap(),
        textFile('list.txt', text),
      );
      await expect(button(page, `${name}: Stop Using the File`)).toBeVisible();
    }
    await expectAccessible(page);
    const all = linesOf(
      tessera(
        'codes',
        '--preset=digits',
        '--pattern=V-###',
        '--spreadsheet-safe',
        '--block=Blocked words',
        '--exclude=Excluded codes',
        '--all',
      ),
    );

    await button(page, 'Draw').tap();
    await field(page, 'Count').fill(String(all.length));
    await button(page, 'Create').tap();
    await expect(announcements(page)).toContainText(`Created ${all.length} codes`);
    await expect.poll(() => reachOfGraph(page)).toBeGreaterThan(0.95);
    await expectAccessible(page);
    const made = linesOf((await exported(page, 'Plain Text', 'tap')).bytes);
    expect([...made].sort()).toEqual(all.sort());
    expect(JSON.parse((await exported(page, 'JSON', 'tap')).bytes)).toEqual({ codes: made });

    for (const row of [0, 1, 2, 1]) await rows(page).nth(row).tap();
    await button(page, 'Copy Selected').tap();
    await expect(notes(page)).toHaveText('Copied 2 codes');
    expect(await clipboard(page)).toBe(`${made[0]}\n${made[2]}`);
    const { y, height } = await page.getByRole('listbox').boundingBox();
    await swipe(
      page,
      [10, 60, 110, 160].map((up) => [200, y + height - up]),
    );
    await expect(page.getByRole('option', { name: made[0] })).not.toBeInViewport();

    await page.goBack();
    await button(page, 'Show the Codes').tap();
    await expect(status(page)).toContainText('Created');

    // A filter never lapses, though its file is gone.
    await page.reload();
    await expect(field(page, 'Pattern')).toHaveValue('V-###');
    await expect(button(page, 'Draw')).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'Create').tap();
    await expect(notes(page)).toContainText('Choose “list.txt” again');
    for (const name of Object.keys(lists)) await button(page, `${name}: Stop Using the File`).tap();
    await expect(space(page)).toContainText('possible codes');
    await button(page, 'Shuffle').tap();
    await field(page, 'Count').fill('1 000');
    await button(page, 'Create').tap();
    await expect(status(page)).toHaveText('Created 1,000 codes');
    await button(page, 'Back').tap();
    await expect(field(page, 'Count')).toHaveValue('1,000');
  });
});

test.describe('on a desktop', () => {
  test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

  test('a million codes and more are made, read and exported by keyboard, even out of sight', async ({
    page,
  }) => {
    const { keyboard } = page;
    const list = page.getByRole('listbox');
    await open(page, 'codes');
    await tabTo(page, field(page, 'Count'));
    await keyboard.type('1399999');
    await keyboard.press('ArrowUp');

    // A hidden tab gets no frames, and its timers may wait for a minute.
    await page.evaluate(() => {
      const { setTimeout, requestAnimationFrame } = window;
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      window.setTimeout = window.requestAnimationFrame = () => 0;
      window.reveal = () =>
        delete document.hidden &&
        Object.assign(window, { setTimeout, requestAnimationFrame }) &&
        null;
    });
    await keyboard.press('Enter');
    await expect(status(page)).toHaveText('Created 1,400,000 codes', { timeout: 90000 });
    await page.evaluate(() => window.reveal());
    const file = await downloaded(page, () => keyboard.press('Control+s'));
    const [heading, ...codes] = linesOf(file.bytes);
    expect([file.name, heading, codes.length]).toEqual(['codes.csv', 'code', 1400000]);

    await tabTo(page, list);
    await keyboard.press('End');
    const last = page.getByRole('option', { name: codes.at(-1) });
    await expect(last).toBeInViewport({ ratio: 0.9 });
    await expect(last).toHaveAttribute('aria-posinset', '1400000');
    await expect(list).toHaveAttribute('aria-activedescendant', await last.getAttribute('id'));
    for (const key of ['Shift+ArrowUp', 'Control+Home', 'Space', 'Control+c'])
      await keyboard.press(key);
    await expect(notes(page)).toHaveText('Copied 3 codes');
    await expectAccessible(page);
    await keyboard.press('Control+a');
    await keyboard.press('Control+c');
    await expect(notes(page)).toHaveText('Too many for the clipboard: export them');
    expect(linesOf(await clipboard(page))).toEqual([codes[0], ...codes.slice(-2)]);

    // The bar spans the whole list, and yet the wheel skips no row.
    await list.evaluate((view) => view.scrollTo(0, (view.scrollHeight - view.clientHeight) / 2));
    const middle = page.getByRole('option', { name: codes[700000] });
    await expect(middle).toBeInViewport();
    const { y } = await middle.boundingBox();
    await list.hover();
    await page.mouse.wheel(0, 100);
    await expect.poll(async () => y - (await middle.boundingBox()).y).toBeCloseTo(100, -0.5);
  });

  test('Stop keeps what was made, and ends a start; a worker may fail', async ({
    page,
    context,
  }) => {
    const warnsOnLeaving = () =>
      page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await open(page, 'codes');
    await field(page, 'Count').fill('10,000,000');
    await button(page, 'Draw').click();

    // Each tick waits for the test, so the run can't end first.
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      window.ticks = 2;
      Worker.prototype.postMessage = function (request) {
        if (request.task.name !== 'web_codes_tick' || window.ticks-- > 0) post.call(this, request);
      };
    });
    await page.keyboard.press('Control+Enter');
    await expect(rows(page).first()).toBeVisible();
    expect(await warnsOnLeaving()).toBe(true);
    await page.keyboard.press('Escape');
    await expect(status(page)).toHaveText(/^Stopped after [1-9]/);
    expect(await warnsOnLeaving()).toBe(false);
    const kept = linesOf((await exported(page, 'Plain Text')).bytes);
    await expect(status(page)).toHaveText(
      `Stopped after ${kept.length.toLocaleString('en')} codes`,
    );

    // This worker never answers, like one that is deep in a large shape.
    await replaceNextWorker(context, 'onmessage = () => undefined;');
    await Promise.all([page.waitForEvent('worker'), button(page, 'Create').click()]);
    await button(page, 'Stop').click();
    await expect(status(page)).toHaveText('Stopped after 0 codes');

    const failure = { kind: 'failure', id: 0, name: 'RuntimeError', message: 'Aborted()' };
    await replaceNextWorker(context, `postMessage(${JSON.stringify(failure)});`);
    await button(page, 'Create').click();
    await expect(status(page)).toContainText('ran out of memory');
  });

  test('what is wrong or too large is refused, and text stays text', async ({ page }) => {
    const refusal = async (count, expected) => {
      await field(page, 'Count').fill(count);
      await button(page, 'Create').click();
      await expect(page.getByText(expected).first()).toBeVisible();
    };
    await open(page, 'codes');
    await refusal('many', 'The count must be from 1 to 10,000,000');
    await refusal('10000001', 'the tessera command has no such limit');
    await field(page, 'Slots').fill('200');
    await refusal('10000000', 'The list holds 664,444 codes as long as these');
    await field(page, 'Slots').fill('5');
    await button(page, 'Shuffle').click();
    await refusal('1', 'over the memory budget of 128.0 MiB; permute needs almost none');
    await field(page, 'Slots').fill('-1');
    await expect(space(page)).toContainText('No codes');
    await expectAccessible(page);
    await field(page, 'Slots').fill('1');

    const choose = () => button(page, 'Open a List of Elements').click();
    await chooseFiles(page, choose, textFile('vast.txt', Buffer.alloc(2 ** 24 + 1, 'a\n')));
    await expect(page.getByRole('dialog')).toContainText('“vast.txt” is larger than the 16 MiB');
    await page.keyboard.press('Escape');

    const markup = '<img src=x onerror=alert(1)>';
    await field(page, 'Elements').fill('my\nown');
    await dropFiles(page, [
      textFile(`${markup}.txt`, Buffer.from(`${markup}\n\xEC\xE8\xF0\n`, 'latin1')),
    ]);
    await expect(field(page, 'Elements')).toHaveValue(/^<img/);
    await button(page, 'Undo').click();
    await expect(field(page, 'Elements')).toHaveValue('my\nown');
    await chooseFiles(
      page,
      choose,
      textFile('words.txt', Buffer.from(`${markup}\n\xEC\xE8\xF0\n`, 'latin1')),
    );
    await expect(field(page, 'Elements')).toHaveValue(/^<img/);
    await page.getByText('More Options').click();
    await page.getByRole('combobox', { name: 'Encoding' }).selectOption('Cyrillic');
    await expect(field(page, 'Elements')).toHaveValue(`${markup}\nмир\n`);
    await refusal('2', 'Created 2 codes');
    await expect(page.getByRole('option', { name: markup })).toBeVisible();
  });
});
