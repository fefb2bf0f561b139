// Puts questions to the program of parity.h, as built natively and for the browser. Each reply has
// its `answer`, and a native one also the processor's `milliseconds`.
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const FOLDER = 'tests/web/parity';

export function askNatively(questions) {
  const program = resolve(ROOT, process.env.TESSERA_BUILD ?? 'build', FOLDER, 'parity');
  const input = questions.map((question) => `${JSON.stringify(question)}\n`).join('');
  const output = execFileSync(program, { input, encoding: 'utf8', maxBuffer: Infinity });
  return output.trimEnd().split('\n').map(JSON.parse);
}

function copyToModule(json) {
  const module = window.parity;
  window.questions = JSON.parse(json).map((question) => {
    const bytes = new TextEncoder().encode(`${JSON.stringify(question)}\0`);
    const text = module._malloc(bytes.length);
    module.HEAPU8.set(bytes, text);
    return text;
  });
}

function askModule() {
  const module = window.parity;
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const replies = window.questions.map((text) => {
    const result = module.asm.parity_answer(text);
    const end = module.HEAPU8.indexOf(0, result);
    const answer = decoder.decode(module.HEAPU8.subarray(result, end));
    module._free(text);
    module._free(result);
    return { answer };
  });
  return JSON.stringify(replies);
}

/** Playwright answers each request itself, so nothing listens at this address. */
export async function loadModule(page) {
  const url = 'http://127.0.0.1/';
  await page.route(`${url}*`, (route) => {
    const name = route.request().url().slice(url.length);
    const path = join(ROOT, 'build-web/wasm', FOLDER, name);
    return route.fulfill(name ? { path } : { contentType: 'text/html', body: '' });
  });
  await page.goto(url);
  await page.evaluate(async () => {
    window.parity = await (await import('./parity.mjs')).default();
  });
}

/** Returns a function that has them answered, once. Natively too, only that part is timed. */
export async function handToBrowser(page, questions) {
  await page.evaluate(copyToModule, JSON.stringify(questions));
  return async () => JSON.parse(await page.evaluate(askModule));
}

export async function askInBrowser(page, questions) {
  const answer = await handToBrowser(page, questions);
  return answer();
}
