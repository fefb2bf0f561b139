// The words of each answer.
import type { Outcome } from './redeem';
import { hasStatus, type Json, type Reply } from './service';

/** Each has its own colour, icon and sound. `trouble` says nothing about the code. */
export type Kind =
  | 'ready'
  | 'asking'
  | 'welcome'
  | 'valid'
  | 'used'
  | 'cancelled'
  | 'expired'
  | 'not-ours'
  | 'trouble';

export interface Answer {
  kind: Kind;
  heading: string;
  detail: string;
  code?: string;
}

const UNITS = [
  ['day', 86400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export const clockTime = (time: Date): string =>
  time.toLocaleTimeString([], { timeStyle: 'short' });

function ago(seconds: number): string {
  const words = new Intl.RelativeTimeFormat('en');
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? ['second', 1];
  return seconds < 2 ? 'just now' : words.format(-Math.floor(seconds / size), unit);
}

/** "2 minutes ago, at 20:14". The span is by the service's clock, as a phone's may be wrong. */
function when(stamp: unknown, headers: Headers): string {
  const time = new Date(typeof stamp === 'string' ? stamp : NaN);
  if (isNaN(time.getTime())) return '';
  const now = new Date(Date.parse(headers.get('Date') ?? '') || Date.now());
  const isToday = time.toDateString() === now.toDateString();
  const day = isToday ? '' : `${time.toLocaleDateString([], { dateStyle: 'medium' })} `;
  const unbroken = `${day}at ${clockTime(time)}`.replaceAll(' ', '\u00a0');
  return `${ago((now.getTime() - time.getTime()) / 1000)}, ${unbroken}`;
}

function verdict(json: Json, headers: Headers): Answer | null {
  const dated = (kind: Kind, heading: string, key: string): Answer => {
    return { kind, heading, detail: when(json[key], headers) };
  };
  switch (json.status) {
    case 'already-redeemed':
      return dated('used', 'Already Used', 'redeemed-at');
    case 'cancelled':
      return dated('cancelled', 'Cancelled', 'cancelled-at');
    case 'expired':
      return dated('expired', 'Expired', 'expires');
    case 'not-issued':
      return { kind: 'not-ours', heading: 'Not Ours', detail: 'No such code was issued.' };
    case 'malformed':
      return { kind: 'not-ours', heading: 'Not Ours', detail: 'Mistyped, or for something else.' };
    default:
      return null;
  }
}

/** Why a reply is no answer to what was asked. */
export function trouble(reply: Reply): Answer {
  const say = (heading: string, detail: string): Answer => ({ kind: 'trouble', heading, detail });
  if (reply.from === 'nobody') return say('No Connection', 'Check the Wi-Fi, and try again.');
  if (reply.status >= 500) return say('Service Down', 'It can’t answer now. Try again shortly.');
  if (reply.from === 'stranger' || typeof reply.json.error !== 'string')
    return say('No Connection', 'Something else answered. The Wi-Fi may want you to sign in.');
  if (reply.status === 401)
    return say('Wrong Token', 'It is mistyped, or has been revoked. Ask for a new one.');
  if (reply.status === 403)
    return say('Not Allowed', 'This token lacks the right to that. Ask for another.');
  if (reply.status === 429) {
    const seconds = Number(reply.headers.get('Retry-After'));
    const wait = seconds > 0 ? `${seconds} ${seconds === 1 ? 'second' : 'seconds'}` : 'a little';
    return say('Too Many Tries', `Too many wrong codes came from this token. Wait ${wait}.`);
  }
  return say('No Answer', String(reply.json.message));
}

function withCode(answer: Answer, json: Json): Answer {
  return typeof json.code === 'string' ? { ...answer, code: json.code } : answer;
}

export function answerToCheck(reply: Reply): Answer {
  if (!hasStatus(reply, 200)) return trouble(reply);
  const valid: Answer = {
    kind: 'valid',
    heading: 'Not Used Yet',
    detail: 'Only checked. It can still be used.',
  };
  const answer = reply.json.status === 'issued' ? valid : verdict(reply.json, reply.headers);
  return withCode(answer ?? trouble(reply), reply.json);
}

/** `guest` is the number that a welcome has on this phone. */
export function answerToRedeem({ reply, isRedeemed }: Outcome, guest: number): Answer {
  if (reply.from !== 'service') return trouble(reply);
  const { json, headers } = reply;
  if (isRedeemed) {
    const first = json.changed ? '' : `\nFirst tried ${when(json['redeemed-at'], headers)}`;
    return withCode(
      { kind: 'welcome', heading: 'Welcome', detail: `Guest ${guest}${first}` },
      json,
    );
  }
  return withCode((reply.status === 409 && verdict(json, headers)) || trouble(reply), json);
}
