// Shows a link to send, and its QR code for a room to scan.
import { tell } from './dialogs';
import { make } from './dom';
import { note } from './notes';
import { copyText } from './transfer';

/** The bytes that the largest QR code holds. */
const MOST_IN_QR_CODE = 2953;

async function makeQrCode(link: string): Promise<HTMLElement> {
  if (link.length > MOST_IN_QR_CODE)
    return make('p', { class: 'dim' }, 'This is too much for a QR code. Send the link instead.');
  const { encode } = await import('uqr');
  const { data, size } = encode(link, { border: 4, boostEcc: true });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">` +
    `<path fill="#fff" d="M0 0h${size}v${size}H0z"/><path d="${squares.join('')}"/></svg>`;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return make('img', { class: 'share-code', alt: 'QR code of the link', src });
}

function makeButtons(link: string): HTMLElement[] {
  const copy = make('button', { type: 'button', 'data-icon': 'copy', autofocus: '' }, 'Copy Link');
  copy.onclick = async () => (await copyText(link)) && note('Copied the link');
  if (!('share' in navigator)) return [copy];
  const send = make('button', { type: 'button', 'data-icon': 'share-2' }, 'Send…');
  send.onclick = () => navigator.share({ url: link }).catch(() => undefined); // as when cancelled
  return [copy, send];
}

/** Shows a link to this page. `fragment` is from view_link_pack(), unless the page reads its own. */
export async function share(
  heading: string,
  fragment: string,
  body = 'It is all in the link. No server sees it.',
): Promise<void> {
  const link = new URL(`./#${fragment}`, location.href).href;
  const field = make('input', { readonly: '', 'aria-label': 'Link', value: link });
  field.onfocus = () => field.select();
  const content = make(
    'div',
    { class: 'share' },
    await makeQrCode(link).catch(() => 'The QR code could not be made without a connection.'),
    field,
    make('div', { class: 'choices' }, ...makeButtons(link)),
  );
  await tell(heading, body, { content });
}
