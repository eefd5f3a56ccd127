// What an author packs plays in a browser: dropped on the game's own page, and as a page of its own.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import {after, test} from 'node:test';

import {launchChromium, NATIVE, Player, scratchFolder, serve} from './browser.js';

const [site, browser] = await Promise.all([serve(), launchChromium()]);
after(() => browser.close());

const home = scratchFolder();
const farhaul = (...words) => execFileSync(NATIVE, [...words, '--home', home], {cwd: home});
const TITLE = 'Tom & </title> "Co"';
farhaul('new', 'tale');
farhaul('new', 'extra', '--extends', 'tale');
fs.writeFileSync(`${home}/stories/extra/story.json`, JSON.stringify({extends: 'tale', name: TITLE, author: 'Zoë', description: 'More post.', start: {credits: 77}}));

async function begin(player) {
  await player.until('screen', 'pilot_name');
  await player.page.keyboard.type('Robin');
  await player.press('Enter', 'Enter', 'F5');
  await player.sees('Saved!');
  await player.reload();
  await player.click('continue');
  assert.equal(await player.state('credits'), 77);
}

test('a story and an add-on are installed from zips, and outlast a reload', async () => {
  const player = await Player.open(await browser.createBrowserContext(), site.url);
  for (const id of ['tale', 'extra']) farhaul('pack', id, '--out', `${id}.zip`);
  await player.click('new_game');
  const [chooser] = await Promise.all([player.page.waitForFileChooser(), player.click('import')]);
  await chooser.accept([`${home}/tale.zip`, `${home}/extra.zip`]);
  await player.click('story/extra');
  await player.shoot('picker');
  await player.click('play');
  await begin(player);
});

test('a packed page has its own title and its own saves', async () => {
  farhaul('pack', 'extra', '--web', 'page');
  site.answer = (url, name) => url.startsWith('/packed/') ? fs.readFileSync(`${home}/page/${name}`) : undefined;
  const context = await browser.createBrowserContext();
  const player = await Player.open(context, `${site.origin}/packed/`);
  assert.equal(await player.page.title(), TITLE);
  await player.sees('By Zoë');
  await player.shoot('packed');
  await player.click('new_game');
  await begin(player);
  assert.equal(await (await Player.open(context, site.url)).shows('Continue'), false);
});
