// WebKitGTK's MiniBrowser, through WebKitWebDriver. It has the engine of an iPhone's browsers.
import { eventually, freePort, PATIENCE_MS } from './processes.js';

const COMMANDS = {
  open: ['POST', 'url'],
  reload: ['POST', 'refresh'],
  run: ['POST', 'execute/sync'],
  act: ['POST', 'actions'],
  resize: ['POST', 'window/rect'],
};

/** Gives a function that sends a command. */
export async function startWebKit(processes) {
  const port = await freePort();
  await processes.start('WebKitWebDriver', [`--port=${port}`], {
    GSETTINGS_BACKEND: 'memory',
    NO_AT_BRIDGE: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1', // there is no graphics card
  });
  const send = async (method, path, parameters) => {
    const body = method === 'POST' ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => send('GET', 'status'));
  const { sessionId } = await send('POST', 'session', { capabilities: {} });
  return (command, parameters = {}) => {
    const [method, path] = COMMANDS[command];
    return send(method, `session/${sessionId}/${path}`, parameters);
  };
}
