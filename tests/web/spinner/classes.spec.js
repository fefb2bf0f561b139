// Classes: whose turn it is, who is absent, and who was picked when.
import { holdStore, notice, saveWheel, typeList, wheelsButton } from '../data/steps.js';
import {
  button,
  desktop,
  downloaded,
  expect,
  expectAccessible,
  open,
  tabTo,
  test,
} from '../support/index.js';
import { CLASS, banner, rows, tab, tally, winner } from './screen.js';

const CLASSES = {
  '5B': ['Amara', 'Chloé', 'Dev', 'Elif', 'Finn', 'Grace', 'Hiro', 'Imani'],
  '6A': ['Ben', 'Jonas', 'Keira', 'Luis'],
};

test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

/** By keyboard. The last winner is cleared first, so as not to be taken for this one. */
async function pick(page) {
  await page.keyboard.press('a');
  await expect(banner(page)).not.toHaveAccessibleName(/^Winner/);
  await page.keyboard.press('Space');
  return winner(page);
}

async function saveClass(page, name) {
  await open(page, 'spinner');
  await typeList(page, ...CLASSES[name]);
  await page.getByLabel('Take winners out').check();
  await saveWheel(page, name);
  await expect(wheelsButton(page)).toHaveText(name);
  await button(page, 'Spin').focus();
}

test.describe('13 hours ahead of UTC', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('two classes go through a week by keyboard', async ({ page }) => {
    const press = (key) => page.keyboard.press(key);
    const use = async (control) => {
      await tabTo(page, control);
      await press('Enter');
    };
    const picks = { '5B': [], '6A': [] };
    const rounds = { '5B': 1, '6A': 1 };
    let now;

    const startLesson = async (day, time, name) => {
      now = { date: `2027-03-0${day}`, time, name };
      await page.clock.setFixedTime(new Date(`${now.date}T${time}:00+13:00`));
      await press('Control+e');
      await press('Shift+Tab');
      await press('Shift+Tab');
      await use(wheelsButton(page));
      await use(button(page, `${name} ${CLASSES[name].length}`));
      await expect(wheelsButton(page)).toHaveText(name);
      await expect(page.locator('[data-action=spin]')).toBeFocused();
    };
    const pickSome = async (count) => {
      for (let done = 0; done < count; done++)
        picks[now.name].push({ ...now, round: rounds[now.name], label: await pick(page) });
    };
    const pickedIn = (name, round) =>
      picks[name].flatMap((each) => (each.round === round ? [each.label] : [])).sort();
    const startRound = async () => {
      await expect(button(page, 'New Round…')).toBeFocused();
      await press('Space');
      await expect(page.getByRole('dialog')).toContainText(/new round/i);
      if (now.name === '6A') await expectAccessible(page);
      await press('Enter');
      await expect(tally(page)).toHaveText(`${CLASSES[now.name].length} entries`);
      rounds[now.name]++;
    };

    await open(page, 'spinner');
    for (const [name, pupils] of Object.entries(CLASSES)) {
      await press('Control+e');
      await use(button(page, 'Clear'));
      await page.keyboard.insertText(pupils.join('\n'));
      await press('Control+s');
      await page.keyboard.insertText(name);
      await press('Enter');
      await expect(wheelsButton(page)).toHaveText(name);
    }
    await tabTo(page, page.getByLabel('Take winners out'));
    await press('Space');

    // Monday. The date in UTC changes at 13:00, and Ben is absent on both sides of that.
    await startLesson(1, '09:14', '6A');
    await press('r');
    await tabTo(page, page.getByRole('checkbox', { name: 'Ben' }));
    await press('Space');
    await press('Enter');
    await expect(tally(page)).toHaveText('3 of 4 left, 1 absent');
    await pickSome(1);
    await startLesson(1, '11:00', '5B');
    await pickSome(2);
    await startLesson(1, '14:30', '6A');
    await expect(tally(page)).toHaveText('2 of 4 left, 1 absent');
    await pickSome(2);
    expect(pickedIn('6A', 1)).toEqual(['Jonas', 'Keira', 'Luis']);

    await startLesson(2, '09:00', '6A');
    await expect(tally(page)).toHaveText('1 of 4 left');
    await pickSome(1);
    await startLesson(2, '11:00', '5B');
    await pickSome(2);

    await page.reload();
    await expect(tally(page)).toHaveText('4 of 8 left');
    await startLesson(3, '09:00', '6A');
    await startRound();
    await pickSome(2);
    await startLesson(3, '11:00', '5B');
    await pickSome(2);

    await startLesson(4, '09:00', '6A');
    await pickSome(2);
    await startLesson(4, '11:00', '5B');
    await pickSome(2);

    await startLesson(5, '11:00', '5B');
    await startRound();
    await pickSome(1);

    expect(pickedIn('5B', 1)).toEqual(CLASSES['5B']);
    expect(pickedIn('6A', 1)).toEqual(CLASSES['6A']);
    expect(pickedIn('6A', 2)).toEqual(CLASSES['6A']);
    for (const name of Object.keys(CLASSES)) {
      await startLesson(5, '15:00', name);
      await tabTo(page, tab(page, 'Entries'));
      await press('ArrowRight');
      await expect(rows(page)).toContainText(picks[name].map(({ label }) => label).reverse());
      await expect(rows(page).first()).toContainText(name === '5B' ? 'Today, 11:00' : '09:00');
      const file = await downloaded(page, () => use(button(page, 'Export')));
      expect(file.name).toMatch(new RegExp(`${name}.*\\.csv$`));
      expect(file.bytes.toString().trim().split(/\r?\n/)).toEqual([
        'date,time,round,label',
        ...picks[name].map(
          ({ date, time, round, label }) => `${date},${time}:00,${round},${label}`,
        ),
      ]);
    }
  });
});

test('two tabs on one class never pick the same pupil', async ({ page, context }) => {
  await saveClass(page, '5B');
  const other = await context.newPage();
  await open(other, 'spinner');
  const picked = [await pick(page)];
  await expect(tally(other)).toHaveText('7 of 8 left');

  // Neither hears of the other's picks from here on, as in the closest race.
  const tabs = [page, other];
  for (const each of tabs)
    await each.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => undefined));
  while (picked.length < 7) picked.push(...(await Promise.all(tabs.map(pick))));
  picked.push(await pick(other));
  expect(picked.sort()).toEqual(CLASSES['5B']);

  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(tally(page)).toHaveText('0 of 8 left');
});

test('an absent winner takes only its own win from the history of all tabs', async ({ page }) => {
  await open(page, 'spinner');
  await pick(page);
  await page.evaluate(() => (localStorage['tessera/spinner/history'] += 'Theirs\n'));
  await page.keyboard.press('n');
  await expect(tally(page)).toHaveText('5 of 6 left, 1 absent');
  expect(await page.evaluate(() => localStorage['tessera/spinner/history'])).toBe('Theirs\n');
});

test('keys keep their order while the storage is busy, and work when it fails', async ({
  page,
}) => {
  await saveClass(page, '6A');
  const letGo = await holdStore(page);
  for (const key of ['Space', 'n', 'Space']) await page.keyboard.press(key);
  await letGo();
  await expect(tally(page)).toHaveText('2 of 4 left, 1 absent');

  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  expect(await pick(page)).not.toBe(await pick(page));
  await expect(tally(page)).toHaveText('0 of 4 left, 1 absent');
  await expect(notice(page)).toContainText('Not saved');
});

test('a run that still waits for the storage ends when the wheel is left', async ({ page }) => {
  await saveClass(page, '5B');
  const absent = await pick(page);
  const letGo = await holdStore(page);
  // A busy browser tells of a closed dialog only after the next key.
  await page.evaluate(() => {
    const heldUp = (event) => {
      if (!event.isTrusted) return;
      event.stopPropagation();
      const { target } = event;
      addEventListener(
        'keyup',
        ({ key }) => key === 't' && target.dispatchEvent(new Event('close')),
      );
    };
    addEventListener('close', heldUp, true);
  });
  await page.keyboard.press('n');
  await page.keyboard.press('w');
  await page.getByRole('dialog').getByRole('textbox').fill('7');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('t');
  await expect(button(page, 'Shuffle Again')).toBeVisible();
  await letGo();
  await expect(page.locator('.teams-absence')).toContainText(absent);
  await expect(tally(page)).toHaveText('6 of 8 left, 1 absent');
  await expect(page.locator('[data-action=spin]').first()).toHaveText('Spin');
});

test('the register finds a name, and a list that is not saved keeps its absent', async ({
  page,
}) => {
  await open(page, 'spinner');
  await typeList(page, ...CLASS.split('\n'));
  await button(page, 'More').click();
  await expectAccessible(page);
  await page.getByRole('menuitem', { name: 'Mark Absent…' }).click();
  await expectAccessible(page);
  for (const start of ['chlo', 'noo']) {
    await page.keyboard.type(start);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('dialog').getByRole('checkbox')).toBeChecked();
  await page.reload();
  await expect(tally(page)).toHaveText('12 of 14 left, 2 absent');
  await tab(page, 'Taken Out').click();
  await expect(rows(page)).toHaveText([/Absent today$/, /Absent today$/]);
  await button(page, 'Put Back Chloé').click();
  await expect(rows(page)).toHaveText(['Noor Absent today']);
});

// As 1.0.0 wrote it. Never bring this up to date.
test('what the last release knew of a class is carried over', async ({ page }) => {
  await saveClass(page, '6A');
  await open(page, 'dice');
  await page.reload();
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
    for (const [key, text] of Object.entries({
      entries: 'Ben\nJonas\nKeira\nLuis',
      name: '6A',
      out: 'Keira\nBen\n',
      history: 'Keira\nBen\n',
    }))
      localStorage.setItem(`tessera/spinner/${key}`, text);
  });
  await page.reload();
  await open(page, 'spinner');
  await expect(tally(page)).toHaveText('2 of 4 left');
  await wheelsButton(page).click();
  await button(page, 'Classic Colours').click();
  await expect(tally(page)).toHaveText('6 entries');
  await page.reload();
  await wheelsButton(page).click();
  await button(page, '6A 4').click();
  await expect(tally(page)).toHaveText('2 of 4 left');
  await tab(page, 'History').click();
  await expect(rows(page)).toHaveText(['2 Ben', '1 Keira']);
});

test('a new pupil can be saved on switching class', async ({ page }) => {
  await saveClass(page, '6A');
  await typeList(page, ...CLASSES['6A'], 'Zoë');
  await wheelsButton(page).click();
  await button(page, 'Classic Colours').click();
  const question = page.getByRole('dialog', { name: 'Save the Changes?' });
  await button(question, 'Save').click();
  await expect(page.getByText('Saved “6A”').last()).toBeVisible();
  await wheelsButton(page).click();
  await button(page, '6A 5').click();
  await expect(tally(page)).toHaveText('5 entries');
});
