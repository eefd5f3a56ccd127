// The page follows the browser's language, and fetches a translation or a font only when it is needed.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {launchChromium, Player, serve} from './browser.js';

const [site, browser] = await Promise.all([serve(), launchChromium()]);
after(() => browser.close());

const extras = () => site.asked.filter((url) => url.includes('/extra-')).length;

async function open(how) {
  site.asked.length = 0;
  return Player.open(await browser.createBrowserContext(), site.url, how);
}

test('English fetches nothing more, and another language comes when it is chosen', async () => {
  const player = await open();
  await player.click('new_game', 'story/last_ferry');
  await player.press('Escape');
  assert.equal(extras(), 0);
  await player.click('settings', 'tab/language', 'language/de');
  await player.sees('Sprache');
  await player.frames(30);
  await player.reload();
  assert.equal(await player.shows('Neues Spiel'), true);
});

test('a Chinese browser starts in Chinese, with its font', async () => {
  const player = await open({before: () => Object.defineProperties(navigator, {language: {value: 'zh-CN'}, languages: {value: ['zh-CN', 'en']}})});
  assert.equal(await player.state('language'), 'zh_CN');
  assert.equal(await player.shows('New Game'), false);
  await player.click('new_game', 'story/last_ferry');
  await player.sees('末班渡船');
  await player.shoot('chinese');
});

test('a name is composed by an input method, and its font is fetched then', async () => {
  const player = await open();
  await player.click('new_game', 'play');
  await player.until('screen', 'pilot_name');
  const keyboard = await player.page.createCDPSession();
  await keyboard.send('Input.imeSetComposition', {text: 'xiaolong', selectionStart: 8, selectionEnd: 8});
  await player.sees('xiaolong');
  assert.equal(extras(), 0);
  await keyboard.send('Input.insertText', {text: '小龙'});
  await player.sees('"小龙"');
  await player.frames(90);
  assert.equal(extras(), 1);
  await player.shoot('composed');
});

test('the page gives its own messages in the language of the browser, or in the one that was chosen', async () => {
  const old = await open({waits: false, before: () => {
    Object.defineProperty(navigator, 'language', {value: 'pt-BR'});
    delete window.DecompressionStream;
  }});
  await old.cardSays('antigo demais');
  const player = await open();
  await player.click('settings', 'tab/language', 'language/de');
  await player.sees('Sprache');
  await player.frames(30);
  await player.reload();
  await player.page.addScriptTag({content: 'farhaul._game_take_file(-8)'});
  await player.cardSays('ist abgestürzt');
  await player.cardSays('Bericht speichern');
  await player.shoot('crashed-in-german');
});

test('a translation that cannot be fetched leaves the game in English', async () => {
  site.answer = (url, name) => name.startsWith('extra-') ? null : undefined;
  const player = await open({options: {arguments: ['--language', 'zh_CN']}});
  await player.frames(30);
  assert.equal(await player.shows('New Game'), true);
  assert.ok(extras() < 10);
  site.answer = () => undefined;
});
