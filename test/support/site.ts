// A static host like those that the game is meant for: gzip, and any sub-path.
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

export function gzippedSize(folder) {
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return files
    .filter((file) => statSync(file).isFile())
    .reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
}

/** `site.change(name, body)` may give another body, or null for a file that is gone. */
export async function serveFolder(folder, path = '/') {
  const site = { asked: [], change: (_, body) => body };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const name = pathname.slice(path.length) || 'index.html';
    const file = join(folder, name);
    const body = site.change(name, pathname.startsWith(path) && existsSync(file) ? readFileSync(file) : null);
    site.asked.push(pathname);
    if (body === null) return response.writeHead(404).end();
    const headers = { 'Content-Encoding': 'gzip', 'Cache-Control': 'no-store', 'Access-Control-Allow-Origin': '*' };
    return response
      .writeHead(200, { ...headers, 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' })
      .end(gzipSync(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}${path}`, close });
}
