// A plain static host on loopback.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

/** @type {Record<string, string>} */
const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const place = '/some/folder/';

/**
 * @param {string} folder
 * @param {Record<string, string>} headers
 */
export async function startHost(folder, headers = {}) {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? '', 'http://127.0.0.1').pathname);
    const name = path.slice(place.length) || 'index.html';
    const bytes = path.startsWith(place) ? await readFile(join(host.folder, name)).catch(() => null) : null;
    host.served.push({ name, size: bytes?.length ?? 0, time: Date.now() });
    response.writeHead(headers.Location ? 302 : bytes ? 200 : 404, { 'Content-Type': types[extname(name)] ?? 'application/octet-stream', ...headers });
    response.end(bytes);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const host = {
    folder,
    url: `http://127.0.0.1:${port}${place}`,
    /** @type {{name: string, size: number, time: number}[]} */
    served: [],
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}
