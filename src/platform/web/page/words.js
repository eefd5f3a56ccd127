// The page's own messages, which are needed before the game can run.
/* global WORDS */
/* exported TR, language */

const language = {
  // The first letters of its code, as the game will settle on it.
  code: 'en',

  // `words` is the command line, and `stored` the player's home, once that has been read.
  choose(words = [], stored = []) {
    const [, settings] = stored.find(([name]) => name === 'settings.json') || [];
    const chosen = settings && /"language"\s*:\s*"(\w+)/.exec(new TextDecoder().decode(settings));
    const given = words.includes('--language') && words[words.indexOf('--language') + 1];
    [this.code] = (given || (chosen && chosen[1]) || navigator.language).split(/[-_]/);
    document.documentElement.lang = WORDS[this.code] ? this.code : 'en';
  },
};

function TR(original, values = {}) {
  const text = (WORDS[language.code] || {})[original] || original;
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => values[name] ?? placeholder);
}
