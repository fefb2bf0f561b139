// Full screen hides the shell's bar too. Where the browser has none, as on an iPhone, that is all.
const root = document.documentElement;

/** Has a "change" event. */
export const fullScreen = new EventTarget();

export function isFullScreen(): boolean {
  return root.classList.contains('full-screen');
}

function mark(isFull: boolean): void {
  if (isFull === isFullScreen()) return;
  root.classList.toggle('full-screen', isFull);
  fullScreen.dispatchEvent(new Event('change'));
}

export function setFullScreen(wanted: boolean): void {
  mark(wanted);
  if (wanted && document.fullscreenEnabled) root.requestFullscreen().catch(() => undefined);
  else if (!wanted && document.fullscreenElement) void document.exitFullscreen();
}

document.addEventListener('fullscreenchange', () => mark(document.fullscreenElement !== null));
