// Tests whose host is the real `tessera serve`, on a ledger with one series, "gala".
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from '../support/browser.js';
import { COMMAND, test as base, ROOT, SITE } from '../support/index.js';

/** What the browser's camera sees. Each worker has its own. */
export const FILM = join(ROOT, `build-web/test-results/camera-${process.pid}.y4m`);

/** A name for this machine that is not a secure context, as an address on a venue's Wi-Fi is not. */
export const PLAIN_HOST = 'door.test';

const args = [
  ...chromium.args,
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${FILM}`,
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
];

export const test = base.extend({
  launchOptions: { ...chromium, args },
  hostName: ['127.0.0.1', { option: true }],

  host: async ({ tessera, hostName }, use, info) => {
    const shape = ['--preset', 'crockford', '--pattern', 'GALA-####-####', '--check-char'];
    tessera('series', 'create', 'gala', ...shape);
    const service = spawn(COMMAND, ['serve', '--listen', '127.0.0.1:0', '--site', SITE], {
      env: { ...process.env, TESSERA_HOME: info.outputPath('home') },
    });
    let log = '';
    service.stderr.on('data', (text) => (log += text));
    const ended = once(service, 'close');
    const [address] = await Promise.race([
      once(createInterface(service.stdout), 'line'),
      ended.then(() => Promise.reject(new Error(`The service ended: ${log}`))),
    ]);
    const close = () => (service.kill('SIGKILL'), ended);
    await use({ url: `${address.replace('127.0.0.1', hostName)}/`, close });
    await close();
  },

  /** The browser logs each refusal and lost request as an error. At a door they are routine. */
  routine: [
    async ({ faults }, use) => {
      await use();
      const others = faults.filter((fault) => !fault.startsWith('Failed to load resource'));
      faults.splice(0, Infinity, ...others);
    },
    { auto: true },
  ],

  /** What the organiser does at the command line. */
  office: async ({ tessera }, use) => {
    const lines = (text) => text.trim().split(/\r?\n/);
    await use({
      issue: (count, ...more) =>
        lines(tessera('series', 'issue', 'gala', '--count', `${count}`, ...more)),
      token: (name, may, ...more) =>
        tessera('tokens', 'create', name, '--series', 'gala', '--may', may, ...more).trim(),
      report() {
        const [keys, ...rows] = lines(tessera('series', 'report', 'gala')).map((row) =>
          row.split(','),
        );
        return rows.map((row) => Object.fromEntries(keys.map((key, at) => [key, row[at]])));
      },
    });
  },
});
