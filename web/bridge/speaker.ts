// Plays the clips of view/sound/ through Web Audio, and is silent where that is missing or refused.
import {
  VIEW_SOUND_RATE,
  VIEW_SOUND_TIMED_GRACE,
  VIEW_SOUND_UNTIMED_GRACE,
} from '#bindings/constants';

const FADE_SECONDS = 0.015;
/** The audio clock moves in steps. Following each would make the ticks uneven. */
const MOST_DRIFT_SECONDS = 0.05;
/** A device that is left running drains a battery. */
const IDLE_MS = 30000;

const now = (): number => performance.now() / 1000;

class Speaker {
  private context: AudioContext | null = null;
  /** All the clips since the last hush pass through it. */
  private fader: GainNode | null = null;
  /** What to add to a time on the page's clock, for a clip to be heard then. */
  private offset = Infinity;
  /** Starts the clip that came while the device was waking. */
  private waiting: (() => void) | null = null;
  private idleTimer = 0;

  /** Finding the device can block the page for several frames, so it is best done beforehand. */
  prepare(): void {
    if (this.context) return;
    try {
      const context = (this.context = new AudioContext());
      context.onstatechange = () => context.state === 'running' && this.waiting?.();
      this.sleep();
    } catch {
      // There is no Web Audio.
    }
  }

  /** A browser lets sound start only during a gesture. After that it may come at any time. */
  wake(): void {
    this.prepare();
    this.context?.resume().catch(() => undefined);
    this.stayAwake();
  }

  play(samples: Float32Array<ArrayBuffer>, at: number): void {
    const { context } = this;
    if (!context || document.hidden) return;
    if (context.state === 'running') this.stayAwake();
    else this.wake();
    const buffer = context.createBuffer(1, samples.length, VIEW_SOUND_RATE);
    buffer.getChannelData(0).set(samples);
    if (!Number.isNaN(at)) return this.startAt(context, buffer, at);
    if (context.state === 'running') return this.start(context, buffer, 0);
    const latest = now() + VIEW_SOUND_UNTIMED_GRACE;
    this.waiting = () => {
      this.waiting = null;
      if (now() <= latest) this.start(context, buffer, 0);
    };
  }

  hush(): void {
    const { context, fader } = this;
    this.fader = this.waiting = null;
    if (!context || !fader) return;
    fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 5);
    setTimeout(() => fader.disconnect(), 1000);
  }

  private stayAwake(): void {
    clearTimeout(this.idleTimer);
    this.idleTimer = window.setTimeout(() => this.sleep(), IDLE_MS);
  }

  private sleep(): void {
    this.context?.suspend().catch(() => undefined);
  }

  private startAt(context: AudioContext, buffer: AudioBuffer, at: number): void {
    if (context.state !== 'running') return;
    const offset = context.currentTime - (context.outputLatency || 0) - now();
    if (Math.abs(offset - this.offset) > MOST_DRIFT_SECONDS) this.offset = offset;
    const when = at + this.offset;
    if (when >= context.currentTime - VIEW_SOUND_TIMED_GRACE)
      this.start(context, buffer, Math.max(when, 0));
  }

  private start(context: AudioContext, buffer: AudioBuffer, when: number): void {
    if (!this.fader) {
      this.fader = context.createGain();
      this.fader.connect(context.destination);
    }
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.connect(this.fader);
    source.start(when);
  }
}

export const speaker = new Speaker();
