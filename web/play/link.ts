// Levels in links.
import type { LevelsEngine } from '../board/screen';
import { go } from '../widgets/place';
import { share } from '../widgets/share';

export async function shareLevel(engine: LevelsEngine, uuid: string): Promise<void> {
  const fragment = engine.calls.web_play_share(uuid);
  if (fragment) await share('Share Level', fragment);
}

/** The level stays in the address, so that it outlives a reload though nothing is stored. */
export function openLevelLink(fragment: string): void {
  go(['levels', 'play', fragment]);
}
