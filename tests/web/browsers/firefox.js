// Firefox, through Marionette: the WebDriver commands that geckodriver passes on, over a plain
// socket. Debian 12 has no geckodriver.
import { strictEqual } from 'node:assert';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { eventually } from './processes.js';

const COMMANDS = {
  open: 'Navigate',
  run: 'ExecuteScript',
  act: 'PerformActions',
  resize: 'SetWindowRect',
};

/** Marionette itself turns off updates, telemetry and the like. */
const preferences = (downloads) => ({
  'marionette.port': 0,
  'browser.download.folderList': 2,
  'browser.download.dir': downloads,
  'browser.download.alwaysOpenPanel': false,
  // Whatever traffic is left finds no address.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'dom.push.connection.enabled': false,
  // One process is enough, and starts sooner.
  'dom.ipc.processPrelaunch.enabled': false,
  'fission.autostart': false,
});

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let start; (start = bytes.indexOf(':') + 1) > 0;) {
      const end = start + parseInt(bytes.subarray(0, start));
      if (bytes.length < end) break;
      yield JSON.parse(bytes.subarray(start, end));
      bytes = bytes.subarray(end);
    }
  }
}

/** Gives a function that sends one command at a time. */
export async function startFirefox(processes) {
  const profile = join(processes.home, 'profile');
  mkdirSync(profile);
  const lines = Object.entries(preferences(processes.home)).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  await processes.start('firefox-esr', ['--marionette', '--no-remote', '--profile', profile], {
    MOZ_CRASHREPORTER_DISABLE: '1',
    MOZ_REMOTE_SETTINGS_DEVTOOLS: '1',
  });
  const socket = await eventually(async () => {
    const made = connect(
      parseInt(readFileSync(join(profile, 'MarionetteActivePort'))),
      '127.0.0.1',
    );
    await once(made, 'connect');
    return made;
  });
  const messages = messagesOf(socket);
  await messages.next(); // its greeting
  let lastId = 0;
  const send = async (name, parameters) => {
    const json = JSON.stringify([0, ++lastId, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  };
  await send('NewSession', {});
  // Marionette's own Refresh goes round the service worker, as Shift would.
  const reload = async () => {
    const run = (script) => send(COMMANDS.run, { script, args: [] });
    await run('document.body.dataset.old = true; setTimeout(() => location.reload())');
    await eventually(async () =>
      strictEqual(await run('return "old" in document.body.dataset'), false),
    );
  };
  return (command, parameters = {}) =>
    command === 'reload' ? reload() : send(COMMANDS[command], parameters);
}
