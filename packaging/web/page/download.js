// Fetches the program and its assets. They are gzipped, since a plain host compresses nothing.

import { showCard, showProgress } from './card.js';
import { FileBytes } from './file-bytes.js';

/**
 * @param {Response} response
 * @param {(bytes: number) => void} count Hears of each piece, and may throw to stop.
 */
export function countedBody(response, count) {
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status} for ${response.url}`);
  }
  return response.body.pipeThrough(new TransformStream({
    transform(piece, stream) {
      count(piece.length);
      stream.enqueue(piece);
    },
  }));
}

/**
 * @param {Download} file
 * @param {(bytes: number) => void} count
 */
async function unpacked(file, count = () => {}) {
  const response = await fetch(file.url).catch(() => {
    throw new Error('a part of Tutti could not be fetched. Is this device online?');
  });
  return new Response(countedBody(response, count).pipeThrough(new DecompressionStream('gzip')));
}

/** @param {Contents['assets'][number]} asset */
function fetchedWhenRead(asset) {
  /** @type {Promise<Blob> | undefined} */
  let blob;
  return FileBytes.elsewhere(asset.size, () => {
    blob ??= unpacked(asset).then((response) => response.blob());
    blob.catch(() => (blob = undefined));
    return blob;
  });
}

export async function downloadProgram() {
  showCard({ progress: true });
  /** @type {Contents} */
  const contents = await (await fetch('contents.json')).json();
  const total = contents.assets.reduce((sum, { early, packed }) => sum + (early ? packed : 0), contents.program.packed);
  let done = 0;
  const bytesOf = async (/** @type {Download} */ file) =>
    new Uint8Array(await (await unpacked(file, (bytes) => showProgress((done += bytes) / total))).arrayBuffer());
  // The library reads a chart again when its time has changed, as it must after an update.
  const changed = parseInt(contents.version.slice(0, 7), 16) * 1000;
  const [wasmBinary, assets] = await Promise.all([
    bytesOf(contents.program),
    Promise.all(contents.assets.map(async (asset) => ({
      path: asset.path,
      bytes: asset.early ? new FileBytes(await bytesOf(asset)) : fetchedWhenRead(asset),
      changed,
    }))),
  ]);
  return { wasmBinary, assets };
}
