// The four parts, each fetched when it is first needed, and the way between them.
import type { GivenFile } from '../bridge/files';
import { compile } from '../bridge/module';
import { find, setText } from '../widgets/dom';
import type { Page } from '../widgets/page';
import { currentPlace, go, markPlace } from '../widgets/place';
import { recall, remember } from '../widgets/settings';

interface Part {
  name: string;
  title: string;
  /** What a link to it starts with, as in #wheel=. */
  links?: string[];
  load(): Promise<{ createPage(): Promise<Page> }>;
}

const spinner: Part = {
  name: 'spinner',
  title: 'Spinner',
  links: ['wheel', 'receipt'],
  load: () => import('../spinner/page'),
};

const levels: Part = {
  name: 'levels',
  title: 'Levels',
  links: ['level'],
  load: () => import('../levels/page'),
};

export const parts: Part[] = [
  spinner,
  { name: 'dice', title: 'Dice', links: ['dice'], load: () => import('../dice/page') },
  { name: 'codes', title: 'Codes', load: () => import('../codes/page') },
  levels,
];

const pages = new Map<Part, Promise<Page>>();
const lastPlaces = new Map<string, string[]>();
let shown: Page | null = null;
let visits = 0;

export function shownPage(): Page | null {
  return shown;
}

export function settlePages(): void {
  for (const page of pages.values()) void page.then((loaded) => loaded.settle?.());
}

/** Goes to where the user last was in that part. */
export function goToPart(name: string): void {
  const place = currentPlace();
  if (place[0]) lastPlaces.set(place[0], place);
  go(lastPlaces.get(name) ?? [name]);
}

function load(part: Part): Promise<Page> {
  let page = pages.get(part);
  if (!page) {
    page = Promise.all([part.load(), compile(part.name)]).then(async ([code]) => {
      const made = await code.createPage();
      made.element.classList.add('page');
      made.element.hidden = true;
      find(document, 'main', HTMLElement).append(made.element);
      return made;
    });
    page.catch(() => pages.delete(part));
    pages.set(part, page);
  }
  return page;
}

/** Opens files as if they were dropped on the spinner, whichever part is on show. */
export async function openInSpinner(files: GivenFile[]): Promise<void> {
  await (await load(spinner)).openFiles?.(files);
}

/** Goes to Levels, and opens the files there. The page itself says if it can't be loaded. */
export async function openInLevels(files: GivenFile[]): Promise<void> {
  if (currentPlace()[0] !== levels.name) goToPart(levels.name);
  const page = await load(levels).catch(() => null);
  await page?.openFiles?.(files);
}

function markPart(part: Part): void {
  document.title = `${part.title} – Tessera`;
  setText(find(document, 'h1', HTMLElement), part.title);
  for (const link of document.querySelectorAll<HTMLAnchorElement>('#bar a')) {
    if (link.hash === `#/${part.name}`) link.setAttribute('aria-current', 'page');
    else link.removeAttribute('aria-current');
  }
  if ((recall('window/page') ?? spinner.name) !== part.name) remember('window/page', part.name);
}

/** Shows what the address names, or else the part that was last used. */
export async function followAddress(): Promise<void> {
  const visit = ++visits;
  const fragment = location.hash.slice(1);
  const linked = parts.find((each) => each.links?.some((kind) => fragment.startsWith(`${kind}=`)));
  const [name, ...place] = currentPlace();
  const named = (wanted?: string | null): Part | undefined =>
    parts.find((each) => each.name === wanted);
  const part = linked ?? named(name) ?? named(recall('window/page')) ?? spinner;
  markPart(part);

  const waiting = find(document, '#waiting', HTMLElement);
  if (shown && shown.element.dataset.part !== part.name) {
    shown.leave?.();
    shown.element.hidden = true;
    shown = null;
  }
  if (!shown) setText(waiting, 'Loading…');
  const page = await load(part).catch((error: unknown) => {
    setText(
      waiting,
      `${part.title} could not be loaded. Check the connection, and reload. (${String(error)})`,
    );
  });
  if (!page || visit !== visits) return;

  const isNew = shown !== page;
  shown = page;
  setText(waiting, '');
  page.element.dataset.part = part.name;
  page.element.hidden = false;
  if (name !== part.name) markPlace([part.name]);
  await page.enter(name === part.name ? place : []);
  if (isNew && !document.querySelector('dialog[open]')) page.takeFocus();
  if (linked) await page.openLink?.(fragment);
}
