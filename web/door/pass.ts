// Tokens, and the links that carry them.
import { trouble } from './answers';
import type { Pass } from './kept';
import { askService, hasStatus, type Reply } from './service';

export function findToken(text: string): string | undefined {
  return /tsr_[0-9a-f]{64}/.exec(text)?.[0];
}

export function fragmentOf({ token, series, chosen = '' }: Pass): string {
  return String(new URLSearchParams(series.length > 1 ? { token, series: chosen } : { token }));
}

export function linkWarning({ may }: Pass): string {
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname))
    return 'This link opens only on this computer. First open the Door at an address that phones can reach.';
  const rights = new Intl.ListFormat('en-GB').format(may);
  return `Whoever has this link can ${rights} codes, so keep it from the guests.`;
}

export function explainRefusal(reply: Reply): string {
  if (reply.from === 'stranger' && reply.status === 404)
    return (
      'No service is at this address. The Door needs one to ask about codes: ' +
      'run “tessera serve”, and open /door/ at the address that it prints.'
    );
  const { heading, detail } = trouble(reply);
  return `${heading}. ${detail}`;
}

/** `text` is a token or a link. Gives the pass, or else why there is none. */
export async function obtainPass(text: string): Promise<Pass | string> {
  const token = findToken(text);
  if (!token) return 'That is not a whole token. One is “tsr_” and then 64 letters and digits.';
  const reply = await askService('v1/token', token);
  if (!hasStatus(reply, 200)) return explainRefusal(reply);
  const { series, may } = reply.json as Partial<Pass>;
  if (!Array.isArray(series) || !Array.isArray(may)) return explainRefusal(reply);
  if (!may.includes('redeem') && !may.includes('check'))
    return 'This token may neither redeem nor check codes. Ask for one that may redeem.';
  const named = new URLSearchParams(text.split('#')[1]).get('series');
  const chosen = series.find((name) => name === named || series.length === 1);
  return { token, series, may, chosen };
}
