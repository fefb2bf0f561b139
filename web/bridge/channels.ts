// Delivers a module's messages on the page.
import { alert } from '../widgets/dialogs';
import { announce, note } from '../widgets/notes';
import type { Message } from './module';

export class Channels {
  /** Hears a worker's jobs. `total` is 0 where it is not known. */
  onProgress: ((done: number, total: number) => void) | null = null;
  private readonly listeners = new Map<string, (what: number) => void>();
  private readonly receivers = new Map<string, (value: never) => void>();

  /** Hears the flags of a web_listener(), in place of whoever did before. */
  listen(channel: string, listener: (what: number) => void): void {
    this.listeners.set(channel, listener);
  }

  /** Hears web_send(), or the Uint8Array of web_send_bytes(), likewise. */
  receive(channel: string, receiver: (value: never) => void): void {
    this.receivers.set(channel, receiver);
  }

  protected deliver(message: Message): void {
    switch (message.kind) {
      case 'changed':
        return this.listeners.get(message.channel)?.(message.what);
      case 'value':
        return this.receivers.get(message.channel)?.(message.value as never);
      case 'announcement':
        return announce(message.text);
      case 'note':
        return void note(message.text);
      case 'alert':
        return void alert(message.heading, message.body);
      case 'progress':
        return this.onProgress?.(message.done, message.total);
    }
  }
}
