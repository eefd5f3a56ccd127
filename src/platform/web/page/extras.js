// Translations and large fonts, which few players need. Each is an empty file until it is asked for.
/* global EXTRAS */
/* exported Extras */

const RETRY_AFTER = 20000;  // ms

class Extras {
  constructor() {
    this.downloads = new Map();  // by path
    this.hasNews = false;
  }

  download(path) {
    const download = {bytes: null, failedAt: null};
    this.downloads.set(path, download);
    return fetch(EXTRAS[path].name)
        .then((response) => response.ok ? response : Promise.reject(new Error(response.status)))
        .then((response) => new Response(response.body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer())
        .then((bytes) => download.bytes = new Uint8Array(bytes), () => download.failedAt = performance.now())
        .then(() => {
          if (this.FS && download.bytes) this.FS.writeFile(path, download.bytes, {canOwn: true});
          this.hasNews = !!this.FS;
        });
  }

  // Before the game starts, so that its first frame is not in English.
  fetchLanguage(language) {
    const isNeeded = (path) => path.split('/').pop().split(/[_.]/)[0] === language ||
        (language === 'zh' && path.endsWith('/cjk')) || (language === 'pseudo' && path.endsWith('.pot'));
    return Promise.all(Object.keys(EXTRAS).filter(isNeeded).map((path) => this.download(path)));
  }

  mount(FS) {
    this.FS = FS;
    for (const path of Object.keys(EXTRAS)) {
      const download = this.downloads.get(path);
      FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      FS.writeFile(path, (download && download.bytes) || '', {canOwn: true});
    }
  }

  // False while it is on its way.
  ask(name) {
    const {path} = this.FS.analyzePath(name);
    if (!EXTRAS[path]) return true;
    const known = this.downloads.get(path);
    if (!known || (known.failedAt && performance.now() - known.failedAt > RETRY_AFTER)) this.download(path);
    const {bytes, failedAt} = this.downloads.get(path);
    return !!(bytes || failedAt);
  }

  takeNews() {
    const hasNews = this.hasNews;
    this.hasNews = false;
    return hasNews;
  }
}
