// The editor's questions, and the ways in which a level leaves it.
import type { Calls } from '#bindings/levels';
import type { LevelsEngine } from '../board/screen';
import type { Question } from '../bridge/types';
import { showLevelLink } from '../play/link';
import { ask } from '../widgets/dialogs';
import { make } from '../widgets/dom';
import { download } from '../widgets/transfer';
import type { Details } from './types';

function makeField(label: string, input: HTMLInputElement): HTMLElement {
  return make('label', { class: 'field' }, label, input);
}

/** Null if the user cancels. */
async function askDetails(
  calls: Calls,
  question: Question,
  offered: Details,
  signal: AbortSignal,
): Promise<Details | null> {
  const plain = { dir: 'auto', autocomplete: 'off', autocapitalize: 'words' };
  const name = make('input', { ...plain, value: offered.name, required: '' });
  const placeholder = 'Separated by commas';
  const creators = make('input', { ...plain, value: offered.creators, placeholder });
  name.oninput = () =>
    name.setCustomValidity(calls.web_editor_accepts_name(name.value) ? '' : 'Type a name.');
  const fields = [makeField('Name', name), makeField('Creators', creators)];
  const content = make('div', { class: 'editor-details' }, ...fields);
  const answer = ask(question, { content, signal });
  name.select();
  const isAccepted = (await answer) === question.choices[1]?.id;
  return isAccepted ? { name: name.value, creators: creators.value } : null;
}

export class Saving {
  private isAsking = false;

  constructor(
    private readonly engine: LevelsEngine,
    private readonly signal: AbortSignal,
  ) {}

  async ask(): Promise<void> {
    if (this.isAsking) return;
    const { engine, signal } = this;
    const { calls } = engine;
    const { question, details } = calls.web_editor_asking();
    this.isAsking = true;
    const answer = await (details
      ? askDetails(calls, question, details, signal)
      : ask(question, { signal }));
    this.isAsking = false;
    if (signal.aborted || answer === null) return;
    await engine.change(() =>
      typeof answer === 'string'
        ? calls.web_editor_answer(answer)
        : calls.web_editor_answer_details(answer.name, answer.creators),
    );
  }

  /** This needs no storage. */
  export(): void {
    const name = this.engine.calls.web_editor_export();
    if (name) download(name, [this.engine.take(name)]);
  }

  share(): void {
    void showLevelLink(this.engine.calls.web_editor_link());
  }
}
