import { make } from '../../widgets/dom';

const icons: Record<string, Record<string, string>> = {
  solved: { 'data-icon': 'check' },
  matched: { 'data-icon': 'star' },
  beaten: { 'data-icon': 'tessera-trophy' },
  changed: { 'data-icon': 'refresh-cw' },
  unfinished: { 'data-icon': 'pencil' },
  missing: { 'data-icon': 'file-x' },
  unreadable: { 'data-icon': 'triangle-alert' },
};

/** `state` is a key of view_state_wording(), or empty for no level. */
export function makeMark(state: string): HTMLElement {
  const mark = make('span', { class: 'levels-mark', 'data-state': state, ...icons[state] });
  mark.hidden = !state;
  return mark;
}
