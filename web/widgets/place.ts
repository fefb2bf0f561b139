// Where the user is, as the address has it: ["levels", "play", uuid] is #/levels/play/uuid.

export function currentPlace(): string[] {
  return location.hash.startsWith('#/') ? location.hash.slice(2).split('/').filter(Boolean) : [];
}

function addressOf(place: string[]): string {
  return `#/${place.join('/')}`;
}

function stepBefore(): string | undefined {
  return (history.state as { before?: string } | null)?.before;
}

/** Changes the address without a step for Back, and tells no page. */
export function markPlace(place: string[]): void {
  history.replaceState(history.state, '', addressOf(place));
}

/** Enters the place. Back then returns to this one, unless it is replaced. */
export function go(place: string[], how: 'step' | 'replace' = 'step'): void {
  if (how === 'replace' || location.hash === addressOf(place)) markPlace(place);
  else history.pushState({ before: location.hash }, '', addressOf(place));
  dispatchEvent(new PopStateEvent('popstate'));
}

/** As Back, if that is where Back leads. Otherwise the place replaces this one. */
export function goBack(place: string[]): void {
  if (stepBefore() === addressOf(place)) history.back();
  else go(place, 'replace');
}
