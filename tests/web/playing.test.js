// The page, played by real input.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {launchChromium, launchFirefox, Player, serve} from './browser.js';
import {playByKeys, playByTouch, reloadAndContinue} from './opening.js';

const [site, browser] = await Promise.all([serve(), launchChromium()]);
after(() => browser.close());

async function visit(t, settings, url = site.url) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  return Player.open(context, url, settings);
}

const IN_FLIGHT = {arguments: ['--story', 'default', '--do', 'give_ship:wren', '--at', 'sol_alpha']};

test('keys and mouse go from the title to a sale, a save, a reload and Continue', async (t) => {
  const player = await visit(t);
  const elsewhere = [];
  player.page.on('request', (request) => request.url().startsWith(site.url) || elsewhere.push(request.url()));
  assert.equal(await player.shows('Quit'), false);
  await playByKeys(player, (name) => player.shoot(`chromium-${name}`));
  await reloadAndContinue(player, 'click');
  assert.deepEqual(elsewhere, []);
});

test('so does touch alone, on a dense tablet', async (t) => {
  const player = await visit(t, {viewport: {width: 1024, height: 768, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true}});
  await playByTouch(player, (name) => player.shoot(`tablet-${name}`));
  await reloadAndContinue(player, 'tap');
});

test('and so does Firefox', async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const player = await Player.open(firefox, site.url);
  await playByKeys(player, (name) => player.shoot(`firefox-${name}`));
  await reloadAndContinue(player, 'click');
});

test('it fills the window at any density, resizes and goes fullscreen', async (t) => {
  const player = await visit(t, {viewport: {width: 1001, height: 701, deviceScaleFactor: 1.25}});
  const pixels = () => player.page.$eval('#canvas', (canvas) => [canvas.width, canvas.height]);
  assert.deepEqual(await pixels(), [1251, 876]);
  await player.page.setViewport({width: 700, height: 900, deviceScaleFactor: 2});
  await player.frames();
  assert.deepEqual(await pixels(), [1400, 1800]);
  await player.click('settings', 'fullscreen');
  await player.page.waitForFunction(() => document.fullscreenElement);
  await player.page.evaluate(() => document.exitFullscreen());
  await player.sees('Fullscreen · Off');
});

test('its keys are not the browser\'s, and the browser keeps its own', async (t) => {
  const player = await visit(t, {options: IN_FLIGHT});
  await player.page.evaluate(() => {
    window.prevented = {};
    const original = Event.prototype.preventDefault;
    Event.prototype.preventDefault = function() {
      if (this.type === 'keydown') window.prevented[this.code] = true;
      original.call(this);
    };
  });
  await player.press('F5', 'Tab', 'Space', 'Backspace', 'F1', 'Escape', 'Slash');
  await player.page.keyboard.down('Control');
  await player.press('l');
  assert.deepEqual(Object.keys(await player.page.evaluate(() => window.prevented)).filter((code) => code !== 'ControlLeft'),
                   ['F5', 'Tab', 'Space', 'Backspace', 'F1', 'Escape', 'Slash']);
});

test('a name can be pasted, and composed', async (t) => {
  const player = await visit(t);
  await player.page.browserContext().overridePermissions(site.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await player.click('new_game');
  await player.press('Enter');
  await player.page.evaluate(() => navigator.clipboard.writeText('Zoë '));
  await player.page.keyboard.down('Control');
  await player.press('v');
  await player.page.keyboard.up('Control');
  const session = await player.page.createCDPSession();
  await session.send('Input.imeSetComposition', {text: '´', selectionStart: 1, selectionEnd: 1});
  await session.send('Input.insertText', {text: 'É'});
  await player.page.keyboard.type('xy');
  await player.press('Backspace', 'Enter');
  assert.equal(await player.state('pilot'), 'Zoë Éx');
});

test('sound starts at the first gesture', async (t) => {
  const player = await visit(t, {
    before: () => {
      const make = AudioContext.prototype.createScriptProcessor;
      AudioContext.prototype.createScriptProcessor = function(...given) {
        const node = make.apply(this, given);
        this.suspend();  // as a browser has it until then
        setTimeout(() => node.addEventListener('audioprocess', (event) => {
          window.loudest = Math.max(window.loudest || 0, ...event.outputBuffer.getChannelData(0));
        }));
        return node;
      };
    },
  });
  await player.frames(20);
  assert.equal(await player.page.evaluate(() => window.farhaul.devices.sound.state), 'suspended');
  await player.click('settings');
  await player.page.waitForFunction(() => window.loudest > 0.005);
});

test('a gamepad works the menus', async (t) => {
  const player = await visit(t, {
    before: () => {
      const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
      window.pad = {id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0], buttons};
      navigator.getGamepads = () => [window.pad];
    },
  });
  await player.frames(10);
  await player.page.evaluate(() => Object.assign(window.pad, {timestamp: 1}).buttons[0] = {pressed: true, value: 1});
  await player.until('screen', 'story_select');
});

test('it plays inside a frame from another site', async (t) => {
  site.answer = (url) => url === '/holder' ?
      `<!DOCTYPE html><body style="margin: 0"><iframe src="${site.url}" allow="gamepad 'none'" style="border: 0" width="1200" height="700"></iframe>` :
      undefined;
  const player = await visit(t, {options: IN_FLIGHT, waits: false}, `${site.origin.replace('127.0.0.1', 'localhost')}/holder`);
  player.frame = await player.page.waitForFrame(site.url);
  await player.awaitStart();
  await player.page.mouse.click(600, 200);
  await player.frames();
  await player.press('F5');
  await player.sees('Saved!');
});

test('it shows its progress, and says when there is no WebAssembly', async (t) => {
  const loading = await visit(t, {
    before: () => {
      window.shares = [];
      const {set} = Object.getOwnPropertyDescriptor(HTMLProgressElement.prototype, 'value');
      Object.defineProperty(HTMLProgressElement.prototype, 'value', {
        set(share) {
          window.shares.push(share);
          set.call(this, share);
        },
      });
    },
  });
  const shares = await loading.page.evaluate(() => window.shares);
  assert.ok(shares.length > 2 && shares[0] === 0 && shares.at(-1) === 1, `${shares}`);
  const player = await visit(t, {before: () => delete window.WebAssembly, waits: false});
  await player.cardSays('needs WebAssembly');
  await player.shoot('no-webassembly');
});

test('WebGL is used only when asked for, where it is emulated, and paints the game', async (t) => {
  const emulating = await launchChromium(['--use-angle=swiftshader', '--enable-unsafe-swiftshader']);
  t.after(() => emulating.close());
  const usesWebGl = (player) => player.page.$eval('#canvas', (canvas) => !canvas.getContext('2d'));
  assert.equal(await usesWebGl(await Player.open(emulating, site.url)), false);
  const options = {arguments: [...IN_FLIGHT.arguments, '--renderer', 'gpu']};
  const player = await Player.open(await emulating.createBrowserContext(), site.url, {options});
  await player.frames(40);
  await player.shoot('webgl');
  assert.equal(await usesWebGl(player), true);
  await player.page.$eval('#canvas', (canvas) => canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext());
  await player.cardSays('Reload, and Continue');
});

test('a crash leaves a report to save', async (t) => {
  const player = await visit(t, {options: IN_FLIGHT});
  await player.press('w');
  await player.page.addScriptTag({content: 'farhaul._game_take_file(-8)'});
  await player.cardSays('has crashed');
  const report = await player.page.evaluate(() => {
    const {FS} = window.farhaul, folder = '/home/player/crashes';
    return FS.readFile(`${folder}/${FS.readdir(folder).find((name) => name.endsWith('.play'))}`, {encoding: 'utf8'});
  });
  assert.match(report, /options .*--story[^]*send key 26 down/);
});
