// Keeps the screen awake. A browser lets go of the lock whenever its tab is hidden.

export class WakeLock {
  private isWanted = false;
  private isAsking = false;
  private lock: WakeLockSentinel | null = null;

  constructor() {
    document.addEventListener('visibilitychange', () => void this.follow());
  }

  /** Asks again if it was refused before, as Safari does until the page is tapped. */
  want(wanted: boolean): void {
    this.isWanted = wanted;
    void this.follow();
  }

  private async follow(): Promise<void> {
    if (this.isAsking || !('wakeLock' in navigator)) return;
    if (this.isWanted && !document.hidden && (this.lock?.released ?? true)) {
      this.isAsking = true;
      this.lock = await navigator.wakeLock.request('screen').catch(() => null);
      this.isAsking = false;
    }
    if (this.isWanted) return;
    void this.lock?.release();
    this.lock = null;
  }
}
