import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { makeSong, ready, repository, startRig, until, zipped } from './rig.js';

/**
 * Opens the page's picker by song select's Folders screen.
 * @param {Awaited<ReturnType<typeof startRig>>} rig
 * @param {string} name Of the button.
 * @param {string | string[]} files
 */
async function pick({ page, press }, name, files) {
  const button = page.getByRole('button', { name });
  await until(async () => (await button.isVisible()) || void (await press('F7'), await page.waitForTimeout(1000), await press('Enter'), await page.waitForTimeout(1000)));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles(files);
}

test('packs, files and folders come in by picking and by dropping', async (t) => {
  const rig = await startRig(t);
  await rig.open();
  const song = (/** @type {string} */ title) => makeSong(rig.scratch, title);
  await pick(rig, 'Choose files', [zipped(song('遠くの 曲')), zipped(song('Second'))]);
  await rig.untilStored('songs/遠くの 曲/song.ogg');
  await rig.untilStored('songs/Second/song.ogg');
  await pick(rig, 'Choose a folder', song('Mr. Picked'));
  await rig.untilStored('songs/Mr. Picked/song.ogg');
  await rig.drop(song('Dropped'));
  await rig.untilStored('songs/Dropped/song.ogg');
  const loose = song('Loose');
  await rig.drop(join(loose, 'song.sm'), join(loose, 'song.ogg'));
  await rig.untilStored('songs/song/song.ogg');
});

test('a pack that does not fit is refused, and all else stays', async (t) => {
  const rig = await startRig(t);
  const { origin } = new URL(rig.host.url);
  await rig.devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 40e6 });
  await rig.open();
  await rig.drop(zipped(makeSong(rig.scratch, 'Small')));
  await rig.untilStored('songs/Small/song.ogg');
  const large = makeSong(rig.scratch, 'Large');
  writeFileSync(join(large, 'video.bin'), randomBytes(45e6));
  await rig.drop(large);
  await rig.page.getByRole('alert').getByText('no more room').waitFor();
  await until(async () => {
    await rig.drop(makeSong(join(rig.scratch, String(Date.now())), 'After'));
    await rig.page.waitForTimeout(2000);
    return (await rig.stored()).includes('songs/After/song.ogg');
  });
  await rig.open();
  const songs = (await rig.stored()).filter((path) => path.endsWith('.sm'));
  assert.deepEqual(songs.sort(), ['songs/After/song.sm', 'songs/Small/song.sm']);
});

test('a score that does not fit is saved once a pack is removed', async (t) => {
  const rig = await startRig(t);
  await rig.open();
  await rig.drop(makeSong(rig.scratch, 'Large'));
  await rig.untilStored('songs/Large/song.ogg');
  // Chromium lets small writes pass a quota.
  await rig.page.evaluate(`window.put = IDBObjectStore.prototype.put;
    void (IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); })`);
  await rig.drop(join(repository, 'tests/fixtures/backup-1.tuttibackup'));
  await rig.page.getByRole('alert').getByText('no more room').waitFor();
  await until(async () => {
    for (const key of ['Escape', 'Delete', 'ArrowDown', 'Enter']) {
      await rig.page.waitForTimeout(1500);
      await rig.press(key);
    }
    await rig.page.waitForTimeout(3000);
    return !(await rig.stored()).includes('songs/Large/song.ogg');
  });
  assert.deepEqual((await rig.stored()).filter((path) => ['scores.db', 'settings.toml'].includes(path)), ['settings.toml']);
  await rig.page.evaluate('IDBObjectStore.prototype.put = put; document.dispatchEvent(new Event("visibilitychange"))');
  await rig.untilStored('scores.db');
  assert.equal(JSON.parse(rig.desktop('scores', '--json')).length, 1);
});

test('what a closed tab had half imported is cleared at the next visit', async (t) => {
  const rig = await startRig(t);
  await rig.open();
  await rig.page.goto(`${rig.host.url}icon.svg`);
  await rig.page.evaluate(() => new Promise((resolve) => {
    const request = indexedDB.open('tutti');
    request.onsuccess = () => {
      const transaction = request.result.transaction(['entries', 'blobs'], 'readwrite');
      transaction.objectStore('entries').put({ key: 9001, parent: 0, name: '.tutti-0123abcd.part', changed: 0 });
      transaction.objectStore('entries').put({ key: 9002, parent: 9001, name: 'song.ogg', changed: 0, size: 1 });
      transaction.objectStore('blobs').put(new Blob(['a']), 9002);
      transaction.oncomplete = resolve;
    };
  }));
  assert.ok((await rig.stored()).includes('.tutti-0123abcd.part/song.ogg'));
  await rig.open();
  assert.deepEqual((await rig.stored()).filter((path) => path.endsWith('song.ogg')), []);
});

test('a second tab asks, and then takes over from the first', async (t) => {
  const rig = await startRig(t);
  await rig.open();
  await rig.drop(zipped(makeSong(rig.scratch, 'First')));
  await rig.untilStored('songs/First/song.ogg');
  const second = await rig.context.newPage();
  await second.goto(rig.host.url);
  await second.getByRole('button', { name: 'Play here' }).click();
  await ready(second);
  await rig.page.getByText('open in another tab').waitFor();
  assert.ok((await rig.stored(second)).includes('songs/First/song.sm'));
});

test("a desktop's backup loads, and the browser's loads on a desktop", async (t) => {
  const rig = await startRig(t);
  await rig.open();
  await rig.drop(join(repository, 'tests/fixtures/backup-1.tuttibackup'));
  await rig.untilSet('hit_volume = 0.25');
  await rig.open();
  const download = rig.page.waitForEvent('download');
  await rig.press('F8');
  await rig.page.waitForTimeout(2000);
  await rig.press('Shift+Tab', 'Enter');
  const file = join(rig.scratch, (await download).suggestedFilename());
  await (await download).saveAs(file);
  rmSync(rig.home, { recursive: true });
  rig.desktop('restore', file);
  assert.equal(JSON.parse(rig.desktop('scores', '--json')).length, 1);
});
