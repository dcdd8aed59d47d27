import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { startHost } from './host.js';
import { makeSong, nextResult, site, startRig, until, zipped } from './rig.js';

/** @type {{version: string, assets: {url: string}[]}} */
const contents = JSON.parse(readFileSync(join(site, 'contents.json'), 'utf8'));

test('a first visit is small and offers calibration; later ones work offline, and take an update', async (t) => {
  const rig = await startRig(t, { settings: '' });
  const { host, page } = rig;
  /** @type {string[]} */
  const requested = [];
  rig.context.on('request', (request) => requested.push(request.url()));
  await rig.open();
  const readyAt = Number(await page.evaluate('heard.readyAt'));
  const bytes = host.served.reduce((sum, { size, time }) => sum + (time <= readyAt ? size : 0), 0);
  t.diagnostic(`${bytes} bytes before song select`);
  assert.ok(bytes > 0 && bytes < 8e6);
  await rig.untilSet('offered = true');
  assert.deepEqual((await rig.devtools.send('Page.getInstallabilityErrors')).installabilityErrors, []);
  await rig.press('Escape');
  await rig.drop(zipped(makeSong(rig.scratch, 'Kept')));
  await rig.untilStored('songs/Kept/song.ogg');
  await until(() => page.evaluate(async (urls) =>
    (await Promise.all(urls.map((url) => caches.match(url)))).every(Boolean), contents.assets.map(({ url }) => url)));
  assert.deepEqual(requested.filter((url) => !url.startsWith(host.url) && !url.startsWith('blob:')), []);

  host.folder = join(rig.scratch, 'next');
  cpSync(site, host.folder, { recursive: true });
  for (const name of ['contents.json', 'service-worker.js', 'index.html']) {
    const file = join(host.folder, name);
    writeFileSync(file, readFileSync(file, 'utf8').replace(contents.version, 'abcdef012345').replace('<title>', '<title>Next '));
  }
  await until(async () => {
    await rig.open();
    return (await page.title()) === 'Next Tutti';
  });
  host.stop();
  await rig.open('?demo=bandori&autoplay');
  assert.ok((await rig.stored()).includes('songs/Kept/song.sm'));
});

test('a link says where its pack comes from, and why it cannot be played', async (t) => {
  const rig = await startRig(t);
  const { page } = rig;
  zipped(makeSong(rig.scratch, 'Linked'));
  writeFileSync(join(rig.scratch, 'page.zip'), '<html>Sign in</html>');
  const open = await startHost(rig.scratch, { 'Access-Control-Allow-Origin': '*' });
  const closed = await startHost(rig.scratch);
  const detour = await startHost(rig.scratch, { 'Access-Control-Allow-Origin': '*', Location: `${open.url}Linked.zip` });
  t.after(() => [open, closed, detour].forEach((host) => host.stop()));

  await page.goto(`${rig.host.url}?pack=${open.url}Linked.zip`, { waitUntil: 'commit' });
  await page.getByText(`from ${new URL(open.url).host}`).waitFor();
  assert.deepEqual(open.served, []);
  await page.goto(`${rig.host.url}?pack=${detour.url}Linked.zip`, { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Load and play' }).click();
  await page.getByText(`from ${new URL(open.url).host}`).waitFor();
  await rig.open(`?pack=${open.url}Linked.zip&chart=hard&autoplay`);
  assert.deepEqual(await nextResult(page), JSON.parse(rig.desktop('simulate', join(rig.scratch, 'Linked'), '--autoplay', '--json')));

  for (const [query, reason] of [
    [`pack=${closed.url}Linked.zip`, 'CORS'], [`pack=${open.url}missing.zip`, '404'], ['pack=ftp:a.zip', 'https://'],
    [`pack=${open.url}page.zip`, 'page.zip was not installed'], ['demo=dance&chart=<b>none', '<b>none'], ['demo=polka', 'bandori'],
  ]) {
    await page.goto(`${rig.host.url}?${query}`, { waitUntil: 'commit' });
    const play = page.getByRole('button', { name: /^(Load and play|Play)$/ });
    await until(async () => ((await play.isVisible()) ? play.click() : page.getByText('cannot be played').isVisible()));
    assert.ok((await page.locator('#card-text').innerText()).includes(reason), await page.locator('#card-text').innerText());
  }
});

test('a browser that lacks something is told what', async (t) => {
  const { page, host } = await startRig(t);
  await page.addInitScript('delete window.OffscreenCanvas; delete window.AudioWorkletNode');
  await page.goto(host.url);
  await page.getByText('lacks WebGL 2 on an OffscreenCanvas, AudioWorklet').waitFor();
  assert.ok(host.served.every(({ name }) => !name.startsWith('files/')));
});
