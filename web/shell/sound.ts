// The mute switch, and the gestures that let sound start.
import { speaker } from '../bridge/speaker';
import { note } from '../widgets/notes';
import { recall, remember } from '../widgets/settings';

const MUTE = 'window/mute';
const PARTS_WITH_SOUND = ['spinner', 'dice'];

export function isMuted(): boolean {
  return recall(MUTE) === '1';
}

function isWanted(): boolean {
  return !isMuted() && PARTS_WITH_SOUND.includes(recall('window/page') ?? 'spinner');
}

function prepareIfWanted(): void {
  if ('requestIdleCallback' in window) requestIdleCallback(() => isWanted() && speaker.prepare());
}

function wakeIfWanted(): void {
  if (isWanted()) speaker.wake();
}

export function toggleMute(): void {
  remember(MUTE, isMuted() ? '0' : '1');
  if (isMuted()) speaker.hush();
  wakeIfWanted();
  note(isMuted() ? 'Sound off' : 'Sound on');
}

// A spin starts only once its win is stored, which is too late to count as the gesture.
for (const gesture of ['keydown', 'mousedown', 'touchend', 'click'])
  addEventListener(gesture, wakeIfWanted, { capture: true, passive: true });
addEventListener('popstate', prepareIfWanted);
prepareIfWanted();
