// Light or dark, and how much motion: the user's choice, or else the system's.
import type { Style } from '../bridge/canvas';
import { motionIsReduced, recall } from './settings';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** Has a "change" whenever pictures must be drawn again. */
export const appearance = new EventTarget();

export function applyAppearance(): void {
  const chosen = recall('window/style') ?? 'system';
  const { dataset } = document.documentElement;
  dataset.style = chosen === 'system' ? (systemIsDark.matches ? 'dark' : 'light') : chosen;
  dataset.motion = motionIsReduced() ? 'reduced' : 'full';
  const bar = getComputedStyle(document.documentElement).getPropertyValue('--bar');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', bar);
  appearance.dispatchEvent(new Event('change'));
}

systemIsDark.addEventListener('change', applyAppearance);

/** The style for art that is shown in this element. */
export function styleOf(element: Element): Style {
  const computed = getComputedStyle(element);
  const rgb = (name: string): number =>
    parseInt(computed.getPropertyValue(name).trim().slice(1), 16);
  return {
    dark: document.documentElement.dataset.style === 'dark',
    ink: rgb('--ink'),
    accent: rgb('--accent-ink'),
    typeSize: parseFloat(computed.fontSize),
    family: computed.fontFamily,
  };
}
