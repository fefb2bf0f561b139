// Pages follow a finger, and slide in when they turn.
import { motionIsReduced } from '../../widgets/settings';
import type { Movement, Point } from './gestures';

const ENOUGH = 40;
/** How far a page follows where there is none beyond it. */
const GIVE = 0.2;
const TIMING = { duration: 180, easing: 'ease-out' };

export interface Pager {
  /** `way` is -1 or 1. */
  canTurn(way: number): boolean;
  turn(way: number): void;
}

function slide(page: HTMLElement, from: Keyframe): void {
  if (!motionIsReduced()) page.animate([from, { translate: '0', opacity: 1 }], TIMING);
}

export function slideIn(page: HTMLElement, way: number): void {
  slide(page, { translate: `${way * 15}%`, opacity: 0 });
}

export function startSwipe(page: HTMLElement, from: Point, pager: Pager): Movement {
  const wayTo = (to: Point): number => Math.sign(from.x - to.x);
  return {
    move(to) {
      const share = pager.canTurn(wayTo(to)) ? 1 : GIVE;
      page.style.setProperty('translate', `${(to.x - from.x) * share}px`);
    },
    end(at) {
      const translate = page.style.getPropertyValue('translate');
      page.style.removeProperty('translate');
      const isFar = at && Math.abs(at.x - from.x) > Math.max(ENOUGH, Math.abs(at.y - from.y));
      if (isFar && pager.canTurn(wayTo(at))) pager.turn(wayTo(at));
      else slide(page, { translate });
    },
  };
}
