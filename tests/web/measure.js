// For tests/bench/web. Prints two medians, in milliseconds: from following the link to the menu's
// first frame, with nothing cached; and the page's own time in a frame of the battle.
import path from 'node:path';

import {filesIn, launchChromium, Player, ROOT, serve} from './browser.js';

const [site, browser] = await Promise.all([serve(), launchChromium()]);
const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

function watchFrames() {
  const request = window.requestAnimationFrame;
  window.spans = [];
  window.requestAnimationFrame = (callback) => request((time) => {
    const began = performance.now();
    callback(time);
    const ended = performance.now();
    if (!window.menuAt && window.farhaul.state('screen') === 'menu') window.menuAt = ended;
    // A frame that the game lets go by is no measure of one.
    if (ended - began > 0.5) window.spans.push(ended - began);
  });
}

async function timeLaunch() {
  const context = await browser.createBrowserContext();
  const player = await Player.open(context, site.url, {viewport: {width: 1920, height: 1080}, before: watchFrames});
  await player.frames();
  const time = await player.page.evaluate(() => window.menuAt);
  await context.close();
  return time;
}

async function timeBattle() {
  const files = filesIn(path.join(ROOT, 'tests/bench/throng'), '/throng').map(([name, bytes]) => [name, `${bytes}`]);
  const options = {arguments: ['--story', '/throng', '--seed', '1'], files};
  const player = await Player.open(browser, site.url, {options, before: watchFrames});
  await player.frames(150);
  await player.page.keyboard.down('a');
  await player.page.evaluate(() => Object.assign(window, {menuAt: 1, spans: []}));
  await player.page.waitForFunction(() => window.spans.length >= 600, {polling: 1000, timeout: 0});
  await player.shoot('battle');
  return median(await player.page.evaluate(() => window.spans));
}

const launches = [];
while (launches.length < 5) launches.push(await timeLaunch());
console.log(median(launches).toFixed(0), (await timeBattle()).toFixed(2));
await browser.close();
