// Nothing that a browser does to its storage loses a game silently.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';

import {launchChromium, NATIVE, Player, ROOT, scratchFolder, serve} from './browser.js';

const [site, browser] = await Promise.all([serve(), launchChromium()]);
after(() => browser.close());

const IN_FLIGHT = {arguments: ['--story', 'default', '--pilot', 'Robin', '--do', 'give_ship:wren', '--at', 'sol_alpha']};

async function newProfile(t) {
  const context = await browser.createBrowserContext({downloadBehavior: {policy: 'allow', downloadPath: t.downloads = scratchFolder()}});
  t.after(() => context.close());
  return context;
}

// Returns the step that the game has come to.
async function flyAWhile(player) {
  await player.page.keyboard.down('w');
  await player.frames(30);
  await player.page.keyboard.up('w');
  await player.press('Escape');
  return player.state('step');
}

async function assertContinuesFrom(context, step, url = site.url) {
  const player = await Player.open(context, url);
  await player.click('continue');
  assert.equal(await player.state('pilot'), 'Robin');
  assert.ok(await player.state('step') >= step, `it is before step ${step}`);
}

async function downloaded(t) {
  for (let tries = 0; tries < 200; tries++) {
    const name = fs.readdirSync(t.downloads).find((each) => each.endsWith('.json'));
    if (name) return path.join(t.downloads, name);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  assert.fail('nothing was downloaded');
}

// Keeps every write waiting, until `release`.
function holdUpStorage(player) {
  return player.page.evaluate(() => {
    const files = window.farhaul.storage.database.transaction('files', 'readwrite').objectStore('files');
    const spin = () => window.isReleased || (files.count().onsuccess = spin);
    spin();
  });
}

test('“Saved!” waits until the browser has stored the save, and it is asked to keep it', async (t) => {
  const before = () => navigator.storage.persist = async () => window.wasAsked = true;
  const player = await Player.open(await newProfile(t), site.url, {options: IN_FLIGHT, before});
  await holdUpStorage(player);
  await player.press('F5');
  await player.frames(30);
  assert.equal(await player.shows('Saved!'), false);
  await player.page.evaluate(() => window.isReleased = true);
  await player.sees('Saved!');
  assert.equal(await player.page.evaluate(() => window.wasAsked), true);
});

test('a hidden tab pauses and saves', async (t) => {
  const context = await newProfile(t);
  const player = await Player.open(context, site.url, {options: IN_FLIGHT});
  await player.press('w');
  await (await context.newPage()).bringToFront();
  await player.page.waitForFunction(() => document.hidden && window.farhaul.storage.state === 0, {polling: 50});
  const step = await player.state('step');
  const stored = await player.page.evaluate(async () => (await window.farhaul.storage.read()).filter(([name]) => name.endsWith('.auto.json')).map(([, bytes]) => new TextDecoder().decode(bytes)));
  assert.ok(stored.some((text) => JSON.parse(text).world.step === step));
  await player.page.bringToFront();
  await player.until('step', (now) => now > step);
});

test('closing the tab keeps the game, even with storage held up', async (t) => {
  const context = await newProfile(t);
  const player = await Player.open(context, site.url, {options: IN_FLIGHT});
  const step = await flyAWhile(player);
  await holdUpStorage(player);
  await player.page.close({runBeforeUnload: true});
  await assertContinuesFrom(context, step);
});

async function playInTwoTabs(t, before) {
  const context = await newProfile(t);
  const first = await Player.open(context, site.url, {options: IN_FLIGHT, before});
  const second = await Player.open(context, site.url, {waits: false, before});
  await second.cardSays('open in another tab');
  await second.shoot('second-tab');
  await first.page.bringToFront();
  const step = await flyAWhile(first);
  await first.page.close({runBeforeUnload: true});
  await second.page.bringToFront();
  await second.awaitStart();
  await second.click('continue');
  assert.ok(await second.state('step') >= step);
}

test('a second tab waits for the first, and then goes on from it', (t) => playInTwoTabs(t));

test('so it does with no locks and no localStorage', (t) => playInTwoTabs(t, () => {
  delete Navigator.prototype.locks;
  Object.defineProperty(window, 'localStorage', {value: null});
}));

test('a save that is overwritten and then deleted stays deleted', async (t) => {
  const player = await Player.open(await newProfile(t), site.url, {options: IN_FLIGHT});
  const isStored = () => player.page.evaluate(async () => (await window.farhaul.storage.read()).some(([name]) => name === 'saves/Mine.json'));
  await player.press('Escape');
  await player.click('save_game');
  await player.page.keyboard.type('Mine');
  await player.press('Enter');
  await player.click('save_game', 'save/Mine.json');
  await player.press('Enter', 'y');
  await player.click('save_game', 'save/Mine.json');
  assert.equal(await isStored(), true);
  await player.press('d', 'y');
  assert.equal(await isStored(), false);
});

test('a full quota is told, harms no save, and is got over', async (t) => {
  const context = await newProfile(t);
  const player = await Player.open(context, site.url, {options: IN_FLIGHT, waits: false});
  const session = await player.page.createCDPSession();
  await session.send('Storage.overrideQuotaForOrigin', {origin: site.origin, quotaSize: 400000});
  await player.reload();
  const quickSaves = () => player.page.evaluate(async () => (await window.farhaul.storage.read()).filter(([name]) => name.endsWith('.quick.json')).length);
  await player.press('F5');
  await player.sees('Saved!');
  await player.page.evaluate(async () => {
    const {database} = window.farhaul.storage;
    for (let size = 65536, n = 0; size > 100; n++) {
      const transaction = database.transaction('files', 'readwrite');
      transaction.objectStore('files').put(crypto.getRandomValues(new Uint8Array(size)), `filler/${n}`);
      if (await new Promise((resolve) => (transaction.onabort = () => resolve(true), transaction.oncomplete = () => resolve(false)))) size >>= 2;
    }
  });
  await player.until('text', (text) => !JSON.stringify(text).includes('Saved!'));
  const step = await flyAWhile(player);
  await player.press('F5');
  await player.sees('storage is full');
  await player.shoot('quota');
  assert.equal(await player.shows('Saved!'), false);
  assert.equal(await quickSaves(), 1);
  const asked = new Promise((resolve) => player.page.once('dialog', (dialog) => dialog.dismiss().then(resolve)));
  await player.page.close({runBeforeUnload: true});
  await asked;

  await session.send('Storage.overrideQuotaForOrigin', {origin: site.origin});
  await player.press('F5');
  await player.sees('Saved!');
  await player.page.close();
  await assertContinuesFrom(context, step);
});

test('refused storage is told, and a save can still be taken to the desktop', async (t) => {
  const before = () => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  };
  const player = await Player.open(await newProfile(t), site.url, {options: IN_FLIGHT, before});
  const step = await flyAWhile(player);
  await player.sees('will not store saves');
  await player.shoot('refused');
  await player.press('F5');
  assert.equal(await player.shows('Saved!'), false);
  await player.click('load_game', 'hint/export');
  const input = `drop ${await downloaded(t)}\nclick @continue\ndump step\n`;
  assert.ok(Number(execFileSync(NATIVE, ['--headless', '--script', '-'], {input})) >= step);
  assert.deepEqual(player.errors, []);
});

test('a desktop\'s save is imported, and a file that is none is named', async (t) => {
  const [context, home] = [await newProfile(t), scratchFolder()];
  execFileSync(NATIVE, ['--headless', '--home', home, ...IN_FLIGHT.arguments, '--script', '-'], {input: 'hold w 200\npress F5\n'});
  const save = fs.readdirSync(`${home}/saves`).find((name) => name.endsWith('.quick.json'));
  const player = await Player.open(context, site.url);
  await player.click('load_game');
  const [chooser] = await Promise.all([player.page.waitForFileChooser(), player.click('hint/import')]);
  await chooser.accept([`${home}/saves/${save}`, path.join(ROOT, 'tests/web/package.json')]);
  await player.sees('Imported “Quick save - Robin”');
  await player.sees('Could not import package.json: this is not a Farhaul save');
  await player.shoot('import');
  await player.page.close({runBeforeUnload: true});
  await assertContinuesFrom(context, 200);
});

test('a new version of the page keeps the saves, and a stale one asks to be reloaded', async (t) => {
  const context = await newProfile(t);
  const player = await Player.open(context, site.url, {options: IN_FLIGHT});
  const page = fs.readFileSync(path.join(ROOT, 'build/web/index.html'), 'utf8');
  const renewed = page.replace(/(name: ')(program|data)-/g, '$1new-$2-');
  t.after(() => site.answer = () => undefined);
  site.answer = (url, name) => {
    if (name === 'index.html') return url.startsWith('/stale/') ? page : renewed;
    if (name.endsWith('.bin')) return name.startsWith('new-') ? fs.readFileSync(path.join(ROOT, 'build/web', name.slice(4))) : null;
  };
  const step = await flyAWhile(player);
  await player.page.goto(`${site.origin}/stale/`);
  await player.cardSays('new version');
  await player.page.close();
  await assertContinuesFrom(context, step, `${site.origin}/2/`);
});
