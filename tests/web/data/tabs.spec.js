// Two tabs lose nothing.
import { card, notes } from '../levels/controls.js';
import { listStore, putFiles, uuidOf } from '../levels/store.js';
import { board, levelOf, press } from '../play/playing.js';
import { field, rows, tab, winner } from '../spinner/screen.js';
import { button, desktop, expect, open, test } from '../support/index.js';
import { arrange, nameWheel, savedWheels, typeList, wheelsButton } from './steps.js';

test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

/** Neither hears of the other's changes, so each acts on a stale copy, as in the closest race. */
async function openDeafTabs(context, place) {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  const tabs = [await context.newPage(), await context.newPage()];
  await Promise.all(tabs.map((each) => open(each, place)));
  return tabs;
}

const atOnce = (tabs, step) => Promise.all(tabs.map(step));

test('both keep their wheels, typed lists and winners', async ({ context }) => {
  const tabs = await openDeafTabs(context, 'spinner');
  await atOnce(tabs, (each, n) => typeList(each, `Ada ${n}`, 'Ben'));
  await atOnce(tabs, (each, n) => nameWheel(each, `Wheel ${n}`));
  await atOnce(tabs, (each) => each.keyboard.press('Enter'));
  await atOnce(tabs, (each) => expect(notes(each)).toContainText('Saved'));

  await atOnce(tabs, (each) => nameWheel(each, 'Same'));
  await atOnce(tabs, (each) => each.keyboard.press('Enter'));
  const asking = () => atOnce(tabs, (each) => button(each, 'Replace').count());
  await expect.poll(async () => (await asking()).sort(), 'the slower one asks').toEqual([0, 1]);
  await atOnce(tabs, (each) => each.keyboard.press('Escape'));

  const winners = [];
  for (const [n, each] of tabs.entries()) {
    await typeList(each, `Typed ${n}`, 'Cleo', 'Dev');
    await button(each, 'Spin').click();
    winners.push(await winner(each));
  }
  await tabs[0].reload();
  await expect(field(tabs[0])).toHaveValue('Typed 0\nCleo\nDev');
  await atOnce(tabs, (each) => each.close());

  const third = await context.newPage();
  await open(third, 'spinner');
  await expect(field(third)).toHaveValue('Typed 1\nCleo\nDev');
  expect((await savedWheels(third)).slice(0, 3)).toEqual(['Same', 'Wheel 0', 'Wheel 1']);
  await wheelsButton(third).click();
  await third.locator('h2:text("Set aside") + .row > button').first().click();
  await expect(field(third)).toHaveValue('Typed 0\nCleo\nDev');
  await tab(third, 'History').click();
  await expect(rows(third)).toContainText(winners.reverse());
});

test('each list keeps who is out of it', async ({ context }) => {
  const tabs = await openDeafTabs(context, 'spinner');
  for (const [n, each] of tabs.entries()) {
    await typeList(each, `Ada ${n}`, `Ben ${n}`, `Cleo ${n}`);
    await each.getByLabel('Take winners out').check();
  }
  const winners = [];
  for (const n of [1, 0]) {
    await button(tabs[n], 'Spin').click();
    winners[n] = await winner(tabs[n]);
  }
  await atOnce(tabs, (each) => each.close());

  const third = await context.newPage();
  await open(third, 'spinner');
  await expect(field(third)).toHaveValue('Ada 0\nBen 0\nCleo 0');
  await tab(third, 'Taken Out').click();
  await expect(rows(third)).toContainText([winners[0]]);
  await tab(third, 'Entries').click();
  await wheelsButton(third).click();
  await third.locator('h2:text("Set aside") + .row > button').first().click();
  await tab(third, 'Taken Out').click();
  await expect(rows(third)).toContainText([winners[1]]);
});

test('both keep their order and their wins', async ({ context, tessera }) => {
  const tabs = await openDeafTabs(context, 'levels');
  const [before] = (await listStore(tabs[0], tessera)).pages;
  await atOnce(tabs, (each, n) => arrange(each, `Level ${1 + 8 * n}:`));
  await atOnce(tabs, (each) => press(each, ...Array(3).fill('Shift+ArrowRight')));
  await atOnce(tabs, (each, n) =>
    expect(card(each, `Level ${4 + 8 * n}: ${before[8 * n].name}`)).toBeVisible(),
  );
  const order = [1, 2, 3, 0, 4, 5, 6, 7, 9, 10, 11, 8, 12, 13, 14, 15];
  expect((await listStore(tabs[0], tessera)).pages[0].map(({ name }) => name)).toEqual(
    order.map((place) => before[place].name),
  );

  // One way round has the fewest moves, and the other the least distance.
  const level = levelOf(['....', '.##.', 'A.#.', '#...', '###a'], { name: 'Two Ways' });
  await putFiles(tabs[0], { [`levels/${uuidOf(1)}.level`]: JSON.stringify(level) });
  const ways = [
    ['ArrowUp', 'ArrowRight', 'ArrowDown'],
    ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowDown'],
  ];
  await atOnce(tabs, async (each, n) => {
    await open(each, `levels/play/${uuidOf(1)}`);
    await expect(board(each)).toBeFocused();
    await press(each, ...ways[n].slice(0, -1));
  });
  await atOnce(tabs, (each, n) => press(each, ways[n].at(-1)));
  await atOnce(tabs, (each) => expect(button(each, 'Replay')).toBeVisible());
  const [{ best }] = (await listStore(tabs[0], tessera)).unlisted;
  expect(best).toMatchObject({ moves: 3, distance: 5 });
});
