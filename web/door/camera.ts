// Reads QR codes from the camera, each showing of a card once.
import type { DecodeQR } from 'qr/decode.js';
import { alert } from '../widgets/dialogs';
import { find, setPressed, setText } from '../widgets/dom';

const LOOK_MS = 100;
/** A card has gone once so many looks have missed it. In poor light, many miss one that is there. */
const LOOKS_UNTIL_GONE = 30;
const LOOKS_WITH_HINT = 5;

const WANTED = { video: { facingMode: 'environment', width: 1280, height: 720 } };

function explain(failure: Error): string {
  if (!isSecureContext)
    return 'A browser allows the camera only on an https:// page. Ask for such an address.';
  switch (failure.name) {
    case 'NotAllowedError':
      return 'It was not allowed. Allow the camera in the browser’s settings for this site.';
    case 'NotFoundError':
      return 'This device has none.';
    case 'NotReadableError':
    case 'AbortError':
      return 'Another app may be using it.';
    default:
      return 'It could not start. Check the connection, and reload the page.';
  }
}

function stopTracks(stream: MediaStream): void {
  stream.getTracks().forEach((track) => track.stop());
}

export class Camera {
  private readonly view = find(document, '#camera', HTMLElement);
  private readonly video = find(this.view, 'video', HTMLVideoElement);
  private readonly hint = find(this.view, 'p', HTMLElement);
  private readonly torch = find(this.view, 'button', HTMLElement);
  private readonly button = find(document, '[data-action="camera"]', HTMLElement);
  private readonly canvas = document.createElement('canvas');
  /** For each card that was read and has not gone, how many looks have missed it since. */
  private readonly misses = new Map<string, number>();
  private running: AbortController | null = null;

  constructor(private readonly take: (code: string) => void) {
    this.button.onclick = () => this.want(!!this.view.hidden);
    document.addEventListener('visibilitychange', () => this.follow());
  }

  want(wanted: boolean): void {
    this.view.hidden = !wanted;
    setPressed(this.button, wanted);
    this.follow();
  }

  private follow(): void {
    this.running?.abort();
    if (this.view.hidden || document.hidden) return;
    const { signal } = (this.running = new AbortController());
    this.start(signal).catch((failure: Error) => {
      if (signal.aborted) return;
      this.want(false);
      void alert('No Camera', `${explain(failure)}\n\nYou can still type codes, or use a scanner.`);
    });
  }

  private async start(signal: AbortSignal): Promise<void> {
    setText(this.hint, 'Starting the camera…');
    const stream = await navigator.mediaDevices.getUserMedia(WANTED);
    if (signal.aborted) return stopTracks(stream);
    signal.addEventListener('abort', () => stopTracks(stream));
    for (const track of stream.getVideoTracks()) {
      track.onended = () => this.follow();
      this.offerTorch(track);
    }
    this.video.srcObject = stream;
    const [{ decodeQR }] = await Promise.all([import('qr/decode.js'), this.video.play()]);
    this.misses.clear();
    while (!signal.aborted) {
      // Nobody would see the answer behind a dialog.
      if (!document.querySelector('dialog[open]')) this.see(this.read(decodeQR));
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    }
  }

  private offerTorch(track: MediaStreamTrack): void {
    const abilities = track.getCapabilities?.() as { torch?: boolean } | undefined;
    let torch = false;
    this.torch.hidden = !abilities?.torch;
    setPressed(this.torch, torch);
    this.torch.onclick = () => {
      setPressed(this.torch, (torch = !torch));
      const advanced = [{ torch } as MediaTrackConstraintSet];
      track.applyConstraints({ ...WANTED.video, advanced }).catch(() => undefined);
    };
  }

  /** Only what the viewfinder shows, so that no card is used up unseen beside it. */
  private read(decode: DecodeQR): string | null {
    const { videoWidth, videoHeight, clientWidth, clientHeight } = this.video;
    const scale = Math.min(videoWidth / clientWidth, videoHeight / clientHeight);
    const width = (this.canvas.width = Math.floor(clientWidth * scale));
    const height = (this.canvas.height = Math.floor(clientHeight * scale));
    const context = this.canvas.getContext('2d', { willReadFrequently: true });
    if (!context || !width || !height) return null;
    context.drawImage(this.video, (width - videoWidth) >> 1, (height - videoHeight) >> 1);
    try {
      return decode(context.getImageData(0, 0, width, height), { timeLimit: LOOK_MS / 2 });
    } catch {
      return null; // which is how it says that there is no code
    }
  }

  private see(code: string | null): void {
    if (code && !this.misses.has(code)) this.take(code);
    for (const [card, misses] of this.misses) {
      if (misses < LOOKS_UNTIL_GONE) this.misses.set(card, misses + 1);
      else this.misses.delete(card);
    }
    if (code) this.misses.set(code, 0);
    const isHeld = Math.min(...this.misses.values()) < LOOKS_WITH_HINT;
    setText(this.hint, isHeld ? 'This card has been read' : 'Show one QR code');
  }
}
