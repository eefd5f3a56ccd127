// The Long Account from the title to a sale and a save, by keys and mouse, or by touch alone.
import assert from 'node:assert/strict';

// F walks to whoever or whatever the objective names.
async function walkByKeys(player, prompt, key) {
  await player.press('f');
  await player.find(prompt);
  await player.press(key);
}

async function walkByTouch(player, prompt) {
  await player.tap('prompt/approach');
  await player.find(prompt);
  await player.settle('walker');  // the prompts change as people are passed
  await player.tap(prompt);
}

export async function playByKeys(player, shoot) {
  await shoot('title');
  await player.click('new_game');
  await player.press('Enter');
  await player.page.keyboard.type('Robin');
  await player.sees('Robin');
  await player.press('Enter', 'Enter');
  await walkByKeys(player, 'Talk to Ida', 't');
  await shoot('talk');
  await player.click('take the loan', 'Not hats');
  await walkByKeys(player, 'Talk to Dax', 't');
  await player.press('Enter', 'y', 'Escape');
  await walkByKeys(player, 'Talk to Mara', 't');
  await player.click('Resin', 'Buy all');
  await shoot('market');
  await player.press('Escape');
  await walkByKeys(player, 'Exit and launch', 'g');
  for (const key of ['d', 'w']) {
    await player.page.keyboard.down(key);
    await player.frames(20);
    await player.page.keyboard.up(key);
  }
  await shoot('flight');
  for (let i = 0; i < 5 && !JSON.stringify(await player.state('target')).includes('Tansy'); i++) await player.press('e');
  await player.press('f');
  await player.click('interior/city');
  await walkByKeys(player, 'Talk to Gus', 't');
  await player.click('Sell all');
  await player.press('Escape', 'F5');
  await player.sees('Saved!');
  assert.ok(await player.state('credits') > 1000);
}

export async function drag(player, [x, y], [across, down], frames) {
  const finger = await player.page.touchscreen.touchStart(x, y);
  for (const share of [0.3, 0.6, 1]) await finger.move(x + share * across, y + share * down);
  await player.frames(frames);
  return finger;
}

export async function playByTouch(player, shoot) {
  await player.tap('new_game', 'play');
  await player.tap('key/r', 'key/o', 'key/b', 'key/i', 'key/n');
  await shoot('name');
  await player.tap('key/done', 'start', 'Begin');
  await shoot('port');
  await walkByTouch(player, 'Talk to Ida');
  await player.tap('take the loan', 'Not hats');
  await walkByTouch(player, 'Talk to Dax');
  await player.tap('buy', 'Yes', 'back');
  await walkByTouch(player, 'Talk to Mara');
  await player.tap('Resin', 'Buy all');
  await shoot('market');
  await player.tap('back');
  await walkByTouch(player, 'Exit and launch');
  const finger = await drag(player, [300, 500], [80, 20], 90);
  await shoot('flight');
  await finger.end();
  assert.ok(await player.state('ship.speed') > 0.5);
  await player.tap('touch/star_map', 'Dock at Tansy', 'fly_there', 'interior/city');
  await walkByTouch(player, 'Talk to Gus');
  await player.tap('Sell all', 'back', 'touch/pause', 'save_game', 'save');
  await player.sees('Saved!');
  assert.ok(await player.state('credits') > 1000);
}

export async function reloadAndContinue(player, use) {
  const credits = await player.state('credits');
  await player.reload();
  await player[use]('continue');
  assert.equal(await player.state('screen'), 'moon');
  assert.equal(await player.state('pilot'), 'Robin');
  assert.equal(await player.state('credits'), credits);
  assert.deepEqual(player.errors, []);
}
