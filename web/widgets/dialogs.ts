// Modal dialogs. Escape, and a phone's Back, close the topmost.
import type { Question } from '../bridge/types';
import { make } from './dom';
import { makeRegions } from './notes';

let lastId = 0;

/** Shows the dialog, and removes it once it is closed. Gives its return value. */
export function showDialog(dialog: HTMLDialogElement): Promise<string> {
  dialog.append(...makeRegions());
  document.body.append(dialog);
  dialog.showModal();
  if (!dialog.classList.contains('popup')) dialog.scrollTop = 0; // the focus is often at its end
  // The `close` event waits for a frame, in which time the next key could overtake the answer.
  return new Promise((resolve) => {
    new MutationObserver(() => {
      dialog.remove();
      resolve(dialog.returnValue);
    }).observe(dialog, { attributeFilter: ['open'] });
  });
}

export interface Extras {
  /** Goes under the body. A field that is not valid holds back the suggested choice. */
  content?: HTMLElement;
  /** Closes the dialog, as Escape would. */
  signal?: AbortSignal;
  wide?: boolean;
}

/** Gives the id of the user's choice. */
export async function ask(
  question: Question,
  { content, signal, wide }: Extras = {},
): Promise<string> {
  const id = `dialog-${++lastId}`;
  const dialog = make('dialog', { class: wide ? 'wide' : '', 'aria-labelledby': id });
  const usual = question.choices.find((each) => each.tone === 'suggested') ?? question.choices[0];
  const buttons = question.choices.map((choice) => {
    const button = make(
      'button',
      { value: choice.id, class: choice.tone },
      choice.label.replace('_', ''),
    );
    button.type = choice === usual ? 'submit' : 'button';
    button.autofocus = choice === usual && !content?.querySelector('input, textarea');
    if (choice !== usual) button.onclick = () => dialog.close(choice.id);
    return button;
  });
  const form = make(
    'form',
    { method: 'dialog' },
    make('h2', { id, dir: 'auto' }, question.heading),
  );
  if (question.body) {
    form.append(make('p', { id: `${id}-body`, class: 'body', dir: 'auto' }, question.body));
    dialog.setAttribute('aria-describedby', `${id}-body`);
  }
  form.append(content ?? '', make('div', { class: 'choices' }, ...buttons));
  dialog.append(form);
  signal?.addEventListener('abort', () => dialog.close());
  return (await showDialog(dialog)) || (question.choices[0]?.id ?? '');
}

export interface TextField {
  label: string;
  value: string;
  inputMode?: string;
}

/**
 * Asks until the user cancels, or `use` gives null in place of what is wrong with the text. The
 * dialog is closed meanwhile, so that what `use` has to say is seen and heard on the page.
 */
export async function askForText(
  question: Question,
  { label, value, inputMode = 'text' }: TextField,
  use: (text: string) => Promise<string | null>,
): Promise<void> {
  const fault = make('p', { id: `fault-${++lastId}`, class: 'fault' });
  const field = make('input', {
    value,
    dir: 'auto',
    inputmode: inputMode,
    autocomplete: 'off',
    'aria-describedby': fault.id,
  });
  field.onfocus = () => field.select();
  const content = make(
    'div',
    { class: 'field' },
    make('label', { class: 'field' }, label, field),
    fault,
  );
  while ((await ask(question, { content })) !== 'cancel') {
    const problem = await use(field.value);
    if (problem === null) return;
    fault.textContent = problem;
    field.setAttribute('aria-invalid', 'true');
  }
}

/** Shows progress once work has taken `patienceMs`, until the user stops it. Returns what ends it. */
export function offerStop(
  question: Question,
  content: HTMLElement,
  patienceMs: number,
  stop: () => void,
): () => void {
  const over = new AbortController();
  const { signal } = over;
  const timer = setTimeout(
    () => void ask(question, { content, signal }).then(() => signal.aborted || stop()),
    patienceMs,
  );
  return () => {
    clearTimeout(timer);
    over.abort();
  };
}

/** A dialog that only has to be closed. */
export async function tell(heading: string, body: string | null, extras?: Extras): Promise<void> {
  await ask(
    { heading, body, choices: [{ id: 'close', label: 'Close', tone: 'ordinary' }] },
    extras,
  );
}

/** A failure, under a heading such as "Could Not Save". */
export function alert(heading: string, body: string): Promise<void> {
  return tell(heading, body);
}
