// Usage: node tools/web/serve.mjs FOLDER [PORT]
// Serves plain files on this computer alone, as any static host would.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/** `fileOf` gives the file for the path of an address. Port 0 picks a free one. */
export function serve(fileOf, port = 0) {
  const server = createServer(async (request, response) => {
    try {
      const path = posix.normalize(decodeURIComponent(request.url.split('?')[0]));
      const file = fileOf(path.replace(/\/$/, '/index.html'));
      const content = await readFile(file);
      const type = TYPES[extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'Content-Type': type }).end(content);
    } catch {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    }
  });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => resolve(server));
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port = '8000'] = process.argv.slice(2);
  try {
    const server = await serve((path) => join(folder, path), Number(port));
    console.log(`Tessera is at http://localhost:${server.address().port}/  (Ctrl+C stops it)`);
  } catch (error) {
    console.error(
      `Cannot serve on port ${port} (${error.code}). Choose another: make run-web PORT=8001`,
    );
    process.exit(1);
  }
}
