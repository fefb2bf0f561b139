// The screen that takes codes, from whichever source, and asks the service about each.
import { bindActions, find, setText } from '../widgets/dom';
import { note } from '../widgets/notes';
import { WakeLock } from '../widgets/wake-lock';
import { type Answer, answerToCheck, answerToRedeem, trouble } from './answers';
import { addToRecent, clearBoard, dropGoodNews, rest, restOn, show } from './board';
import { Camera } from './camera';
import { keep, kept, type Pass } from './kept';
import { CodeField } from './keys';
import { findToken } from './pass';
import { redeem, routeOf } from './redeem';
import { askService, hasStatus, type Reply } from './service';
import { signal } from './signals';

/** The screen goes blank for this long, so that two like answers in a row are seen to be two. */
const BLINK_MS = 200;
const WATCH_MS = { well: 15000, troubled: 3000 };

export class Desk {
  readonly root = find(document, '#desk', HTMLElement);
  private readonly connection = find(this.root, '#connection', HTMLElement);
  private readonly field = find(this.root, 'input', HTMLInputElement);
  private readonly camera = new Camera((code) => void this.take(code));
  private readonly wakeLock = new WakeLock();
  private pass: Pass | null = null;
  /** The codes that have been sent, and not answered yet. */
  private waiting = new Set<string>();
  private latest = '';
  private watchTimer = 0;

  /** `onRefused` is called when the service no longer knows the token. */
  constructor(private readonly onRefused: () => void) {
    new CodeField(this.field, (code) => void this.take(code));
    this.field.addEventListener('input', () => this.waiting.has(this.latest) || rest());
    bindActions(this.root, { again: () => this.take(this.latest) });
    for (const type of ['online', 'offline']) addEventListener(type, () => void this.watch());
    document.addEventListener('visibilitychange', () => {
      dropGoodNews(); // a sleeping phone runs no timers
      void this.watch();
    });
  }

  /** Null closes it. */
  open(pass: Pass | null): void {
    this.pass = pass;
    this.waiting = new Set();
    this.field.value = '';
    this.root.hidden = !pass;
    this.wakeLock.want(!!pass);
    clearBoard();
    if (!pass) return this.camera.want(false);
    setText(find(this.root, 'h1', HTMLElement), pass.chosen ?? '');
    find(this.root, '#checks-only', HTMLElement).hidden = pass.may.includes('redeem');
    void this.watch();
  }

  /** Finds a lost connection or a revoked token before a guest does. */
  private async watch(): Promise<void> {
    const { pass } = this;
    if (!pass || document.hidden) return;
    const reply = await askService('v1/token', pass.token);
    if (pass === this.pass) this.heed(reply, hasStatus(reply, 200) && 'may' in reply.json);
  }

  private heed(reply: Reply, isWell: boolean): void {
    if (hasStatus(reply, 401)) return this.onRefused();
    const fault = isWell ? null : trouble(reply);
    setText(this.connection, fault?.heading ?? '');
    restOn(fault);
    clearTimeout(this.watchTimer);
    this.watchTimer = setTimeout(() => void this.watch(), WATCH_MS[fault ? 'troubled' : 'well']);
  }

  private async ask({ token, may, chosen = '' }: Pass, code: string): Promise<[Reply, Answer]> {
    const blink = new Promise((resolve) => setTimeout(resolve, BLINK_MS));
    if (!may.includes('redeem')) {
      const reply = await askService(routeOf(chosen, 'check'), token, { code });
      await blink;
      return [reply, answerToCheck(reply)];
    }
    const outcome = await redeem(token, chosen, code, blink);
    const guest = (kept('welcomes') ?? 0) + 1;
    if (outcome.isRedeemed) keep('welcomes', guest);
    return [outcome.reply, answerToRedeem(outcome, guest)];
  }

  private async take(code: string): Promise<void> {
    const { pass, waiting } = this;
    if (!pass) return;
    if (findToken(code)) return void note('That is a token for signing in, and not a guest’s code');
    this.latest = code;
    show({ kind: 'asking', heading: 'Asking…', detail: '', code });
    // An impatient second scan is the same question, and would spoil the first one's welcome.
    if (waiting.has(code)) return;
    waiting.add(code);
    const [reply, answer] = await this.ask(pass, code);
    waiting.delete(code);
    if (pass !== this.pass) return;
    this.tell({ code, ...answer }, code === this.latest);
    this.heed(reply, answer.kind !== 'trouble');
  }

  /** The large answer is only ever for the last code. Bad news of an earlier one is not lost. */
  private tell(answer: Answer, isLatest: boolean): void {
    addToRecent(answer);
    const isGood = answer.kind === 'welcome' || answer.kind === 'valid';
    if (isLatest) show(answer);
    else if (!isGood) note(`The earlier code ${answer.code}: ${answer.heading}`);
    if (isLatest || !isGood) signal(answer.kind);
  }
}
