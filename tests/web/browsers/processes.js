// The programs that a browser needs. Each is ended with all that it has started.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 60000;

/** Tries until `attempt` does not fail, and gives its result. */
export async function eventually(attempt) {
  for (const due = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > due) throw error;
    }
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export class Processes {
  #children = [];

  /** They keep their files in `home`, and see nothing of the user's desktop. */
  constructor(home) {
    this.home = home;
    this.env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, LANG: 'C.UTF-8' };
  }

  async start(command, args, env = {}) {
    const stdio = ['ignore', 'pipe', 'ignore'];
    const child = spawn(command, args, {
      env: { ...this.env, ...env },
      cwd: this.home,
      stdio,
      detached: true,
    });
    await once(child, 'spawn');
    this.#children.unshift({ child, ended: once(child, 'exit') });
    child.stdout.resume();
    return child;
  }

  /** A screen for those that are started next. */
  async startScreen() {
    const xvfb = await this.start('Xvfb', [
      '-displayfd',
      '1',
      '-screen',
      '0',
      '1280x900x24',
      '-nolisten',
      'tcp',
    ]);
    const [number] = await once(xvfb.stdout, 'data');
    this.env.DISPLAY = `:${String(number).trim()}`;
  }

  /** From the screen, since WebKit's driver sometimes never answers a request for a picture. */
  photograph(path) {
    mkdirSync(dirname(path), { recursive: true });
    const script =
      'import sys, PIL.ImageGrab as g; i = g.grab(); i.crop(i.getbbox()).save(sys.argv[1])';
    execFileSync('/usr/bin/python3', ['-c', script, path], { env: this.env });
  }

  async end() {
    for (const { child, ended } of this.#children.splice(0)) {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
      await ended;
    }
  }
}
