// The spinner's screen, as its tests find it.
import { expect } from '../support/index.js';

export const CLASS = 'Amara Ben Chloé Dev Elif Finn Grace Hiro Imani Jonas Keira Luis Mei Noor'
  .split(' ')
  .join('\n');

export const tab = (page, name) => page.getByRole('tab', { name });
export const field = (page) => page.getByRole('textbox', { name: 'List of entries' });
export const banner = (page) => page.locator('.spinner-banner');
export const tally = (page) => page.locator('.spinner-tally');
export const rows = (page) => page.getByRole('tabpanel').getByRole('listitem');

/** Waits for the spin to end. */
export async function winner(page) {
  await expect(banner(page)).toHaveAttribute('aria-label', /^Winner: /);
  return (await banner(page).getAttribute('aria-label')).slice('Winner: '.length);
}

/** As Ctrl+V does, without a clipboard that other tests might share. */
export function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}
