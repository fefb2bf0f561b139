import type { Calls } from '#bindings/levels';

/** Reads My Levels a little at a time, so that showing thousands of them holds nothing up. */
export async function readAhead(calls: Calls): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve));
  while (calls.web_levels_read_ahead());
}
