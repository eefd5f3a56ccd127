// Each script in $SCRIPTS gives the same hashes in Chromium as it does natively in English, at every line.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';

import {filesIn, launchChromium, NATIVE, ROOT, scratchFolder, serve} from './browser.js';

const [site, browser] = await Promise.all([serve(), launchChromium()]);
const page = await browser.newPage();
const output = (program, ...words) => execFileSync(program, words, {encoding: 'utf8', maxBuffer: Infinity});
after(() => browser.close());

const stories = filesIn(path.join(ROOT, 'tests/stories'), '/test/stories');
site.answer = (url, name) => name === 'stories' ?
    JSON.stringify(stories.map(([file, bytes]) => [file, bytes.toString('base64')])) :
    undefined;

await page.evaluateOnNewDocument(() => {
  const get = (name) => {
    const request = new XMLHttpRequest();
    request.open('GET', name, false);
    request.send();
    return request.responseText;
  };
  const files = JSON.parse(get('stories')).map(([file, text]) => [file, Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]);
  const run = {printed: '', errors: ''};
  window.finished = new Promise((resolve) => {
    addEventListener('error', (event) => resolve({...run, errors: event.error.stack}));
    addEventListener('unhandledrejection', (event) => event.reason.name === 'ExitStatus' || resolve({...run, errors: event.reason.stack}));
    window.farhaulOptions = {
      arguments: ['--headless', '--home', '/test', '--script', 'traced.play', '--language', sessionStorage.language || 'en'],
      files: [...files, ['/test/traced.play', sessionStorage.script || '']],
      folder: '/test',
      print: (line) => run.printed += `${line}\n`,
      printErr: (line) => run.errors += `${line}\n`,
      onExit: (status) => resolve({...run, status}),
    };
  });
});
await page.goto(site.url);

for (const [script, language = 'en'] of process.env.SCRIPTS.split('\n').map((line) => line.split(' '))) {
  test(`${script} in ${language}`, async () => {
    const traced = path.join(scratchFolder(), 'traced.play');
    fs.writeFileSync(traced, output(path.join(ROOT, 'tests/play/traced'), path.join(ROOT, script)));
    await page.evaluate((given) => Object.assign(sessionStorage, given), {script: fs.readFileSync(traced, 'utf8'), language});
    await page.reload({waitUntil: 'domcontentloaded'});
    const expected = output(path.join(ROOT, 'tests/play/run'), NATIVE, traced).split('\n');
    const {status, printed, errors} = await page.evaluate(() => window.finished);
    const lines = printed.split('\n'), stray = expected.findIndex((line, i) => line !== lines[i]);
    assert.equal(stray, -1, `output line ${stray + 1} of ${expected.length} is ${lines[stray]}\n${errors}`);
    assert.equal(status, 0, errors);
  });
}
