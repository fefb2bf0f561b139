// Full screen hides the shell's bar too. Where the browser has none, as on an iPhone, that is all.
const root = document.documentElement;

export function isFullScreen(): boolean {
  return root.classList.contains('full-screen');
}

export function setFullScreen(wanted: boolean): void {
  root.classList.toggle('full-screen', wanted);
  if (wanted && document.fullscreenEnabled) root.requestFullscreen().catch(() => undefined);
  else if (!wanted && document.fullscreenElement) void document.exitFullscreen();
}

document.addEventListener('fullscreenchange', () =>
  root.classList.toggle('full-screen', document.fullscreenElement !== null),
);
