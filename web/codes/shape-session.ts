// The form's session, in a worker: a shape with long lists takes seconds to check.
import { codesModule } from '#bindings/codes';
import type { GivenFile } from '../bridge/files';
import { Remote, Stopped } from '../bridge/remote';
import { alert } from '../widgets/dialogs';
import { type Filter, type Role, ShapeFiles } from './shape-files';
import type { Fields, Form, Space } from './types';
import { coalesced, explainFailure } from './work';

export interface ShapeView {
  fields(): Fields;
  showElements(elements: string): void;
  /** Null while it is being worked out. */
  showSpace(space: Space | null): void;
  showFault(remark: string): void;
}

export class ShapeSession {
  readonly files = new ShapeFiles();
  /** Once it is, every preset and file that was asked for is in the fields. */
  settled: Promise<unknown> = Promise.resolve();
  /** The fields have changed. */
  readonly check = coalesced(() => this.fill());
  private readonly remote = new Remote(codesModule);
  private readonly calls = this.remote.calls;
  private replacements = 0;

  constructor(private readonly view: ShapeView) {
    this.remote.receive('elements', (elements: string) => {
      this.replacements++;
      view.showElements(elements);
    });
  }

  open(): Promise<Form> {
    return this.calls.web_codes_open_form();
  }

  usePreset(name: string): void {
    this.replace(() => this.calls.web_codes_use_preset(name));
  }

  reread(): void {
    this.replace(() => this.calls.web_codes_reread());
  }

  /** A new encoding has the session read the file of elements again. */
  recode(): void {
    this.replace(() => Promise.resolve());
  }

  openElements(file: GivenFile): void {
    this.replace(async () => {
      const last = this.files.given.find(({ path }) => path === this.files.nameOf('elements'));
      const before = this.replacements;
      if (!(await this.setFile('elements', file))) return;
      await this.calls.web_codes_open_elements(this.files.nameOf('elements'));
      // If it can't be read, the elements still follow the file that they came from.
      if (this.replacements === before) await this.setFile('elements', last ?? null);
    });
  }

  useFilter(role: Filter, file: GivenFile | null, onDone: () => void): void {
    this.enqueue(() => this.setFile(role, file).then(onDone));
  }

  /** False after a message. */
  private async setFile(role: Role, file: GivenFile | null): Promise<boolean> {
    if (file && !(await this.calls.web_codes_admits(file.path, file.bytes.length))) return false;
    this.files.set(role, file?.path ?? null, file?.bytes);
    await this.remote.give(this.files.given);
    return true;
  }

  /** The session first gets the fields, which say how files are read. */
  private replace(work: () => Promise<void>): void {
    this.enqueue(() => this.calls.web_codes_fill(...this.view.fields()).then(work));
  }

  /** Checks wait for it, or they would put the old fields back. */
  private enqueue(work: () => Promise<void>): void {
    this.settled = this.settled.then(work).catch((error: unknown) => {
      if (!(error instanceof Stopped)) void alert('Could Not Read the File', this.recover(error));
    });
    this.check();
  }

  private async fill(): Promise<void> {
    this.view.showSpace(null);
    for (let awaited; awaited !== this.settled;) await (awaited = this.settled);
    try {
      await this.calls.web_codes_fill(...this.view.fields());
      this.view.showSpace(await this.calls.web_codes_space());
    } catch (error) {
      this.view.showFault(this.recover(error));
    }
  }

  /** The files are given last, so that the new session does not fail on them as it opens. */
  private recover(error: unknown): string {
    const explanation = explainFailure(error);
    this.remote.stop();
    void this.open();
    void this.remote.give(this.files.given);
    return explanation;
  }
}
