// Levels in links.
import type { LevelsEngine } from '../board/screen';
import { go } from '../widgets/place';
import { share } from '../widgets/share';

/** `fragment` is null where the link could not be made, which an alert has said. */
export async function showLevelLink(fragment: string | null): Promise<void> {
  if (fragment) await share('Share Level', fragment);
}

export function shareLevel(engine: LevelsEngine, uuid: string): Promise<void> {
  return showLevelLink(engine.calls.web_play_share(uuid));
}

/** The level stays in the address, so that it outlives a reload though nothing is stored. */
export function openLevelLink(fragment: string): void {
  go(['levels', 'play', fragment]);
}
