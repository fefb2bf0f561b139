// Shows the one large answer, and the last few in small.
import { find, make, setText } from '../widgets/dom';
import { type Answer, clockTime, type Kind } from './answers';

const MOST_RECENT = 3;
/** Good news is gone before the next guest steps up. A refusal stays long enough to be discussed. */
const SHOWN_MS: Partial<Record<Kind, number>> = {
  welcome: 3000,
  valid: 3000,
  used: 30000,
  cancelled: 30000,
  expired: 30000,
  'not-ours': 30000,
};

// prettier-ignore
const MARKS: Record<Kind, Record<string, string>> = {
  ready: { 'data-icon': 'scan-line' },
  asking: { 'data-icon': 'ellipsis' },
  welcome: { 'data-icon': 'check' },
  valid: { 'data-icon': 'search' },
  used: { 'data-icon': 'triangle-alert' },
  cancelled: { 'data-icon': 'ban' },
  expired: { 'data-icon': 'calendar-x' },
  'not-ours': { 'data-icon': 'x' },
  trouble: { 'data-icon': 'cloud-off' },
};

const READY: Answer = { kind: 'ready', heading: 'Ready', detail: 'Scan or type a code.' };

const panel = find(document, '#answer', HTMLElement);
const recent = find(document, '#recent', HTMLElement);
const part = (selector: string): HTMLElement => find(panel, selector, HTMLElement);

let resting = READY;
let shown = resting;
let timer = 0;

export function show(answer: Answer): void {
  shown = answer;
  panel.dataset.kind = answer.kind;
  part('.mark').replaceChildren(make('span', MARKS[answer.kind]));
  setText(part('h2'), answer.heading);
  setText(part('.detail'), answer.detail);
  setText(part('.code'), answer.code ?? '');
  part('button').hidden = answer.kind !== 'trouble' || !answer.code;
  clearTimeout(timer);
  const milliseconds = SHOWN_MS[answer.kind];
  if (!milliseconds) return;
  panel.style.setProperty('--shown', `${milliseconds}ms`);
  timer = setTimeout(rest, milliseconds);
}

export function rest(): void {
  show(resting);
}

/** What shows between guests: "Ready", unless there is a `trouble`. */
export function restOn(trouble: Answer | null): void {
  const isResting = shown === resting;
  resting = trouble ?? READY;
  if (isResting && shown.detail === resting.detail) shown = resting;
  else if (isResting) rest();
}

export function dropGoodNews(): void {
  if (shown.kind === 'welcome' || shown.kind === 'valid') rest();
}

export function addToRecent({ kind, heading, code = '' }: Answer): void {
  const row = make(
    'li',
    { class: 'row' },
    make('b', { class: 'row', ...MARKS[kind] }, heading),
    make('span', { class: 'grow code', dir: 'auto' }, code),
    make('time', {}, clockTime(new Date())),
  );
  recent.replaceChildren(row, ...[...recent.children].slice(0, MOST_RECENT - 1));
}

export function clearBoard(): void {
  resting = READY;
  rest();
  recent.replaceChildren();
}
