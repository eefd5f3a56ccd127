// What the browser tests share: a server with no special headers, a browser, and a player's hands.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import puppeteer from 'puppeteer-core';

export const ROOT = path.resolve(fileURLToPath(import.meta.url), '../../..');
export const NATIVE = path.join(ROOT, 'build/farhaul');
const PATIENCE = Number(process.env.PATIENCE || 60000);  // ms

const SCRATCH = fs.mkdtempSync(path.join(os.tmpdir(), 'farhaul-'));
process.on('exit', () => fs.rmSync(SCRATCH, {recursive: true, force: true}));

export const scratchFolder = () => fs.mkdtempSync(`${SCRATCH}/`);

// As pairs of a path under `to` and its bytes.
export function filesIn(folder, to) {
  return fs.readdirSync(folder, {withFileTypes: true}).flatMap((entry) => {
    const [from, name] = [path.join(folder, entry.name), `${to}/${entry.name}`];
    return entry.isDirectory() ? filesIn(from, name) : [[name, fs.readFileSync(from)]];
  });
}

// Serves build/web under any folder's name. `answer` may give a body for a path first, or null for none.
export async function serve() {
  const site = {asked: [], answer: () => undefined};
  const server = http.createServer((request, response) => {
    const name = request.url.slice(request.url.lastIndexOf('/') + 1) || 'index.html';
    const file = path.join(ROOT, 'build/web', name);
    let body = site.answer(request.url, name);
    if (body === undefined) body = fs.existsSync(file) ? fs.readFileSync(file) : null;
    site.asked.push(request.url);
    response.writeHead(body === null ? 404 : 200, name.endsWith('.svg') ? {'Content-Type': 'image/svg+xml'} : {});
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  site.origin = `http://127.0.0.1:${server.address().port}`;
  site.url = `${site.origin}/games/far%20haul/`;
  return site;
}

const findProgram = (name) => execFileSync('sh', ['-c', `command -v ${name}`], {encoding: 'utf8'}).trim();

export function launchChromium(flags = ['--disable-gpu']) {
  return puppeteer.launch({
    executablePath: findProgram('chromium'),
    protocolTimeout: 20 * PATIENCE,
    args: [...flags, '--disable-quic', '--disable-component-update', ...process.getuid() ? [] : ['--no-sandbox']],
  });
}

export function launchFirefox() {
  return puppeteer.launch({browser: 'firefox', executablePath: findProgram('firefox-esr')});
}

// Someone at a page, who reads the game's state but acts only by real input.
export class Player {
  // `options` are the page's own farhaulOptions, and `before` runs in it first.
  static async open(context, url, {viewport = {width: 1280, height: 720}, options = {}, before, waits = true} = {}) {
    const player = new Player();
    player.page = player.frame = await context.newPage();
    player.errors = [];
    player.page.on('pageerror', (error) => player.errors.push(error.message));
    await player.page.setViewport(viewport);
    await player.page.evaluateOnNewDocument((given) => window.farhaulOptions = given, options);
    if (before) await player.page.evaluateOnNewDocument(before);
    await player.page.goto(url);
    if (waits) await player.awaitStart();
    return player;
  }

  async awaitStart() {
    await this.frame.waitForSelector('#card', {hidden: true, timeout: PATIENCE});
    await this.until('screen', (screen) => screen !== 'loading');
  }

  async reload() {
    await this.page.reload();
    await this.awaitStart();
  }

  state(name) {
    return this.frame.evaluate((name) => window.farhaul.state(name), name);
  }

  async frames(count = 3) {
    const first = await this.state('frame');
    await this.until('frame', (frame) => frame >= first + count);
  }

  async until(name, wanted) {
    const holds = typeof wanted === 'function' ? wanted : (value) => value === wanted;
    for (const began = Date.now();; await new Promise((resolve) => setTimeout(resolve, 20))) {
      const value = await this.state(name);
      if (holds(value)) return value;
      assert.deepEqual(this.errors, []);
      assert.ok(Date.now() - began < PATIENCE, `${name} stayed ${JSON.stringify(value)}, and not ${wanted}`);
    }
  }

  async settle(name) {
    for (let before, now; now = JSON.stringify(await this.state(name)), now !== before; before = now) await this.frames(5);
  }

  async shows(words) {
    return JSON.stringify(await this.state('text')).includes(words);
  }

  sees(words) {
    return this.until('text', (text) => JSON.stringify(text).includes(words));
  }

  cardSays(words) {
    return this.frame.waitForFunction(
        (words) => !document.getElementById('card').hidden && document.getElementById('card').innerText.includes(words),
        {polling: 50}, words);
  }

  // The middle of the widget with that id or label, in the page's pixels.
  async find(name) {
    const named = (widgets) => widgets.find((widget) => widget.id === name || widget.label.includes(name));
    const {x, y, w, h} = named(await this.until('widgets', named));
    const density = await this.frame.evaluate(() => devicePixelRatio);
    return [(x + w / 2) / density, (y + h / 2) / density];
  }

  async click(...names) {
    for (const name of names) {
      await this.page.mouse.click(...await this.find(name));
      await this.frames();
    }
  }

  async tap(...names) {
    for (const name of names) {
      await this.page.touchscreen.tap(...await this.find(name));
      await this.frames();
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  async shoot(name) {
    fs.mkdirSync(path.join(ROOT, 'build/shots/web'), {recursive: true});
    await this.page.screenshot({path: path.join(ROOT, `build/shots/web/${name}.png`)});
  }
}
