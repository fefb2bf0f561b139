// Redeems a code so that a lost answer costs no guest their entry, and lets nobody in twice.
// Each scan has a ref of its own, which is kept until a verdict on it has been seen.
import { keep, kept, type Unanswered } from './kept';
import { askService, hasStatus, type Reply } from './service';

const MOST_UNANSWERED = 500;

/** The refs that a scan is still waiting on, which no other scan may take. */
const inUse = new Set<string>();

export interface Outcome {
  reply: Reply;
  /** Whether the service said that this very scan redeemed the code. */
  isRedeemed: boolean;
}

/** Not randomUUID(), which a page on plain HTTP lacks. */
function newRef(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(10))];
  return `door-${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

function unansweredBut(ref: string): Unanswered[] {
  return kept('unanswered')?.filter((each) => each.ref !== ref) ?? [];
}

function findLost(matches: (lost: Unanswered) => boolean): Unanswered | undefined {
  return kept('unanswered')?.find((each) => !inUse.has(each.ref) && matches(each));
}

export const routeOf = (series: string, action: 'check' | 'redeem'): string =>
  `v1/series/${encodeURIComponent(series)}/${action}`;

async function send(token: string, scan: Unanswered, pause: Promise<unknown>): Promise<Outcome> {
  const { series, code, ref } = scan;
  keep('unanswered', [...unansweredBut(ref), scan].slice(-MOST_UNANSWERED));
  inUse.add(ref);
  const reply = await askService(routeOf(series, 'redeem'), token, { code, ref });
  await pause;
  inUse.delete(ref);
  const isRedeemed =
    hasStatus(reply, 200) && reply.json.status === 'redeemed' && reply.json.ref === ref;
  // Another tab took the ref for a lost one, and has shown its welcome. This scan is the second.
  if (isRedeemed && !findLost((lost) => lost.ref === ref))
    return send(token, { ...scan, ref: newRef() }, pause);
  const isRefused = hasStatus(reply, 409) && typeof reply.json.status === 'string';
  if (isRedeemed || isRefused) keep('unanswered', unansweredBut(ref));
  return { reply, isRedeemed };
}

/** It ends no sooner than `pause`, and the caller must show the outcome at once. */
export async function redeem(
  token: string,
  series: string,
  code: string,
  pause: Promise<unknown>,
): Promise<Outcome> {
  const same = findLost((lost) => lost.series === series && lost.code === code);
  const outcome = await send(token, same ?? { series, code, ref: newRef() }, pause);
  // Only the service knows two spellings for one code, as when a card is scanned and then typed.
  const { reply } = outcome;
  const respelled = hasStatus(reply, 409) && findLost((lost) => lost.ref === reply.json.ref);
  return respelled ? send(token, { ...respelled, code }, pause) : outcome;
}
