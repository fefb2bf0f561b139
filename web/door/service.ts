// Asks `tessera serve`, and sorts what comes back. Anything at all may come back on a venue's Wi-Fi.

const PATIENCE_MS = 8000;

export type Json = Record<string, unknown>;

export type Reply =
  /** No connection, or no answer in time. */
  | { from: 'nobody' }
  /** Not JSON: a Wi-Fi's sign-in page, a proxy's error, a static host. */
  | { from: 'stranger'; status: number }
  | { from: 'service'; status: number; json: Json; headers: Headers };

function parse(text: string): Json | null {
  try {
    const json: unknown = JSON.parse(text);
    return typeof json === 'object' ? (json as Json | null) : null;
  } catch {
    return null;
  }
}

/** `route` is as "v1/token". With a body it is a POST. */
export async function askService(route: string, token?: string, body?: Json): Promise<Reply> {
  try {
    const response = await fetch(`../${route}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { 'Content-Type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      cache: 'no-store',
      redirect: 'manual',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { status, headers } = response;
    const json = parse(await response.text());
    return json ? { from: 'service', status, json, headers } : { from: 'stranger', status };
  } catch {
    return { from: 'nobody' };
  }
}

export function hasStatus(reply: Reply, status: number): reply is Reply & { from: 'service' } {
  return reply.from === 'service' && reply.status === status;
}
