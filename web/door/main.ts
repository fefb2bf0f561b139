// Where the Door starts: signing in and out, and choosing a series.
import { keepForOffline } from '../shell/offline';
import { applyAppearance } from '../widgets/appearance';
import { ask } from '../widgets/dialogs';
import { bindActions, find, make, setText } from '../widgets/dom';
import { showMenu } from '../widgets/menu';
import { makeRegions } from '../widgets/notes';
import { share } from '../widgets/share';
import { Desk } from './desk';
import { keep, kept, type Pass } from './kept';
import { explainRefusal, fragmentOf, linkWarning, obtainPass } from './pass';
import { askService, hasStatus } from './service';
import { prepareSignals, signal } from './signals';

const setUp = find(document, '#set-up', HTMLElement);
const form = find(setUp, 'form', HTMLFormElement);
const field = find(form, 'input', HTMLInputElement);
const fault = find(setUp, '.fault', HTMLElement);
const choice = find(setUp, 'section', HTMLElement);

const desk = new Desk(() => {
  keep('pass', undefined);
  showSetUp('This phone’s token has been revoked. Ask for a new one.');
  signal('trouble');
});
let pass: Pass | undefined;

function showSetUp(problem = '', step: HTMLElement = form): void {
  desk.open(null);
  document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
  setUp.hidden = false;
  for (const each of [form, choice]) each.hidden = each !== step;
  setText(fault, problem);
}

function chooseSeries(given: Pass): void {
  const buttons = given.series.map((chosen) => {
    const button = make('button', { class: 'pill', dir: 'auto' }, chosen);
    button.onclick = () => enter({ ...given, chosen });
    return button;
  });
  find(choice, '#series', HTMLElement).replaceChildren(...buttons);
  showSetUp('', choice);
}

function enter(given: Pass): void {
  keep('pass', (pass = given));
  field.value = '';
  if (given.chosen === undefined) return chooseSeries(given);
  setUp.hidden = true;
  desk.open(given);
}

async function signIn(text: string): Promise<void> {
  showSetUp();
  field.value = text;
  const given = await obtainPass(text);
  if (field.value !== text) return; // another attempt has overtaken this one
  if (typeof given === 'string') setText(fault, given);
  else enter(given);
}

async function signOut(): Promise<void> {
  const chosen = await ask({
    heading: 'Sign Out?',
    body: 'This phone will need the link or the token again.',
    choices: [
      { id: 'cancel', label: 'Cancel', tone: 'ordinary' },
      { id: 'sign-out', label: 'Sign Out', tone: 'destructive' },
    ],
  });
  if (chosen !== 'sign-out') return;
  for (const key of ['pass', 'unanswered', 'welcomes'] as const) keep(key, undefined);
  showSetUp();
}

function showDoorMenu(opener: HTMLElement, given: Pass): void {
  const change = { label: 'Change Series', choose: () => chooseSeries(given) };
  showMenu(opener, 'Menu', [
    [
      {
        label: 'Set Up Another Phone',
        choose: () => share('Set Up Another Phone', fragmentOf(given), linkWarning(given)),
      },
      ...(given.series.length > 1 ? [change] : []),
    ],
    [{ label: 'Sign Out', choose: signOut }],
  ]);
}

/** Whether the address held a token, which it then no longer does. */
function followLink(): boolean {
  const { hash } = location;
  if (!hash.includes('token=')) return false;
  history.replaceState(null, '', location.pathname);
  void signIn(hash);
  return true;
}

async function start(): Promise<void> {
  if (followLink()) return;
  const known = kept('pass');
  if (known) return enter(known);
  showSetUp();
  const reply = await askService('health');
  if (hasStatus(reply, 200) || field.value || pass) return;
  setText(fault, explainRefusal(reply));
  form.hidden = reply.from === 'stranger' && reply.status === 404;
}

applyAppearance();
prepareSignals();
document.body.append(...makeRegions());
bindActions(desk.root, { menu: (opener) => pass && showDoorMenu(opener, pass) });
form.onsubmit = (event) => {
  event.preventDefault();
  void signIn(field.value);
};
addEventListener('hashchange', followLink);
keepForOffline(start());
