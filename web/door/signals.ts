// A sound and a buzz for each kind of answer, for a volunteer who is looking at the guest.
import type { Kind } from './answers';

/** Notes as hertz and milliseconds. The phone buzzes in the same rhythm. */
type Tune = [OscillatorType, ...[number, number][]];

// A phone's speaker hardly sounds a low sine, so the low ones are rough waves.
// prettier-ignore
const TUNES: Partial<Record<Kind, Tune>> = {
  welcome: ['sine', [1047, 70], [1568, 140]],
  valid: ['triangle', [784, 90]],
  used: ['square', [440, 130], [440, 130], [440, 130]],
  cancelled: ['sawtooth', [330, 300], [220, 400]],
  expired: ['sawtooth', [392, 150], [330, 150], [262, 400]],
  'not-ours': ['sawtooth', [196, 700]],
  trouble: ['triangle', [880, 80], [587, 80], [880, 80], [587, 80]],
};
const REST_MS = 50;

let audio: AudioContext | undefined;

/** A browser allows sound only from a press or a key on. */
export function prepareSignals(): void {
  for (const type of ['click', 'keydown']) {
    const wake = (): void => {
      if (navigator.userActivation.isActive)
        (audio ??= new AudioContext()).resume().catch(() => undefined);
    };
    addEventListener(type, wake, { capture: true });
  }
}

function play(context: AudioContext, [type, ...notes]: Tune): void {
  let start = context.currentTime;
  for (const [frequency, milliseconds] of notes) {
    const end = start + milliseconds / 1000;
    const tone = new OscillatorNode(context, { type, frequency });
    const loudness = new GainNode(context, { gain: 0.5 });
    loudness.gain.setTargetAtTime(0, end - 0.02, 0.005);
    tone.connect(loudness).connect(context.destination);
    tone.start(start);
    tone.stop(end);
    start = end + REST_MS / 1000;
  }
}

export function signal(kind: Kind): void {
  const tune = TUNES[kind];
  if (!tune || !audio) return;
  // One that is held up would play its notes later, for another guest.
  if (audio.state === 'running') play(audio, tune);
  const [, ...notes] = tune;
  if ('vibrate' in navigator) navigator.vibrate(notes.flatMap(([, ms]) => [ms, REST_MS]));
}
