// Shows the session's page. An element is on show in the steps that its `data-steps` names.
import { find, setEnabled, setIcon, setText } from '../../widgets/dom';
import type { SealedPage, Step } from './types';

function all(root: HTMLElement, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

function showStep(root: HTMLElement, step: Step | 'unstored', texts: SealedPage['texts']): void {
  root.dataset.step = step;
  for (const each of all(root, '[data-steps]'))
    each.hidden = !each.dataset.steps?.split(' ').includes(step);
  for (const each of all(root, '[data-text]')) setText(each, texts[each.dataset.text ?? ''] ?? '');
}

function showButtons(root: HTMLElement, page: SealedPage): void {
  const button = (name: string): HTMLElement => find(root, `[data-action=${name}]`, HTMLElement);
  const isOver = page.step === 'winners' && page.hasReceipt;
  button('spin').hidden = button('show-all').hidden = isOver;
  button('save').hidden = button('share').hidden = !page.hasReceipt;
  button('start-over').hidden = !isOver;
  button('save').classList.toggle('suggested', isOver);
  setEnabled(button('spin'), page.canSpin);
  setEnabled(button('show-all'), page.canShowAll);
}

function showSetup(root: HTMLElement, { mostWinners, offersOnce }: SealedPage): void {
  find(root, '.sealed-setup', HTMLElement).hidden = mostWinners === 0;
  find(root, '[name=count]', HTMLInputElement).max = String(mostWinners);
  find(root, 'label:has([name=once])', HTMLElement).hidden = !offersOnce;
}

export function showPage(root: HTMLElement, page: SealedPage): void {
  showStep(root, page.step, page.texts);
  showButtons(root, page);
  if (page.step === 'setup') showSetup(root, page);
  all(root, '.sealed-trail li').forEach((item, index) =>
    item.setAttribute('aria-current', index + 1 === page.number ? 'step' : 'false'),
  );
  root.dataset.match = page.match;
  const heading = find(root, '[data-text=heading]', HTMLElement);
  if (page.step === 'fails' || page.match === 'differs') setIcon(heading, 'circle-x');
  else if (page.step === 'holds') setIcon(heading, 'circle-check');
  else delete heading.dataset.icon;
}

/** In place of the page, none of which is then in the document. */
export function showUnstored(root: HTMLElement, reason: string): void {
  showStep(root, 'unstored', {});
  setText(
    find(root, '#sealed-fault', HTMLElement),
    `${reason} A seal or a winner is shown only once a reload could not lose it.`,
  );
}

/** What the keyboard starts on. It is never a button that would skip the seal or end the raffle. */
export function firstFocus(root: HTMLElement): HTMLElement | undefined {
  const isDrawn = root.dataset.step === 'winners';
  const wanted = isDrawn ? '[data-action=spin], [data-action=save]' : '[name=count], textarea';
  return [...all(root, wanted), ...all(root, 'h2')].find((each) => !each.closest('[hidden]'));
}
