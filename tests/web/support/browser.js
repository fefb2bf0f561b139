// The system's Chromium, and the sizes that it is tried at.
import { execFileSync } from 'node:child_process';

export const chromium = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim(),
  args: ['--disable-gpu', '--disable-quic'],
};

export const phone = {
  viewport: { width: 360, height: 700 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

export const desktop = { viewport: { width: 1280, height: 800 } };
