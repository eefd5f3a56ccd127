// Keeps the player's home, which the game sees as files in memory, in IndexedDB.
//
// All that one frame changes is one transaction, so an old save never goes unless the one that
// replaces it is stored. What could not be stored stays in memory, and is tried again with each
// later change.
/* exported HomeStorage, HOME, awaitSoleUse */

const HOME = '/home/player';
// A page that `farhaul pack` made has saves of its own.
const DATABASE = ['farhaul', document.body.dataset.saves].join(' ').trim();
const OPEN_TO_WRITE = 3;  // O_WRONLY | O_RDWR
// As StorageState, in platform/page.h.
const [DONE, BUSY, FULL, REFUSED] = [0, 1, 2, 3];

const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

// localStorage holds only spare copies, so the game goes on if it is full or turned off.
function withNotes(use) {
  try {
    return use(localStorage);
  } catch (error) {
    console.warn('A spare copy of a save cannot be kept.', error);
  }
}

// Two tabs would each number their saves, and replace the other's. A page on plain HTTP has no locks,
// but a database cannot be upgraded while another tab has it open.
async function awaitSoleUse() {
  if (navigator.locks) {
    const holdForEver = (resolve) => () => new Promise(() => resolve());
    return new Promise((resolve, reject) => navigator.locks.request(DATABASE, holdForEver(resolve)).catch(reject));
  }
  for (let version = undefined; !awaitSoleUse.lock;) {
    const request = indexedDB.open(`${DATABASE} lock`, version);
    request.onupgradeneeded = () => awaitSoleUse.lock = request.result;
    const lock = await resultOf(request).catch((error) => {
      awaitSoleUse.lock = null;
      if (error.name !== 'VersionError') throw error;
    });
    version = lock && lock.version + 1;
    if (lock && !awaitSoleUse.lock) lock.close();
  }
}

class HomeStorage {
  constructor() {
    this.database = null;
    this.changed = new Set();  // names within the home
    this.writing = new Set();
    this.owed = new Set();
    this.failure = DONE;
    this.hasAskedToPersist = false;
  }

  get state() {
    return this.changed.size || this.writing.size ? BUSY : this.failure;
  }

  get hasUnstoredSaves() {
    return [...this.owed].some((name) => /^saves\/.*\.json$/.test(name));
  }

  async connect() {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore('files');
    this.database = await resultOf(request);
    this.database.onclose = () => this.database = null;
  }

  // Returns what is stored, as pairs of a name and its bytes.
  async read() {
    try {
      await this.connect();
      const files = this.database.transaction('files').objectStore('files');
      const [names, contents] = await Promise.all([resultOf(files.getAllKeys()), resultOf(files.getAll())]);
      return names.map((name, i) => [name, contents[i]]);
    } catch {
      // Saves that could not be read might be written over, so none is written.
      this.isRefused = true;
      this.failure = REFUSED;
      return [];
    }
  }

  // Fills the home, and from then on follows what the game does there.
  mount(FS, files) {
    this.FS = FS;
    FS.mkdirTree(HOME);
    for (const [name, bytes] of files) this.restore(name, bytes);
    this.recover();
    const {rename, unlink, close} = FS;
    FS.rename = (from, to) => {
      // Emscripten keeps the file that was replaced, and finds it again once the new one is deleted.
      const replaced = FS.analyzePath(to).object;
      rename(from, to);
      if (replaced) FS.destroyNode(replaced);
      this.note(to);
    };
    FS.unlink = (path) => (unlink(path), this.note(path));
    FS.close = (stream) => (close(stream), (stream.flags & OPEN_TO_WRITE) && this.note(stream.path));
  }

  restore(name, bytes) {
    const path = `${HOME}/${name}`;
    this.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    if (bytes !== null) {
      this.FS.writeFile(path, bytes);
    } else if (this.FS.analyzePath(path).exists) {
      this.FS.unlink(path);
    }
  }

  // Null for one that is gone.
  bytesOf(name) {
    const path = `${HOME}/${name}`;
    return this.FS.analyzePath(path).exists ? this.FS.readFile(path) : null;
  }

  note(path) {
    const name = path.slice(HOME.length + 1);
    if (!path.startsWith(`${HOME}/`) || /^(crashes|screenshots)\/|\.draft-/.test(name)) return;
    if (!this.changed.size) queueMicrotask(() => this.flush());
    this.changed.add(name);
  }

  async commit(names) {
    if (this.isRefused) throw new Error('refused');
    if (!this.database) await this.connect();
    const transaction = this.database.transaction('files', 'readwrite', {durability: 'strict'});
    const files = transaction.objectStore('files');
    const outcome = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    for (const name of names) {
      const bytes = this.bytesOf(name);
      if (bytes) {
        files.put(bytes, name);
      } else {
        files.delete(name);
      }
    }
    transaction.commit();
    await outcome;
    for (const name of names) this.owed.delete(name);
  }

  // The new changes go first and alone, since they may be what makes room for the rest.
  async flush() {
    while (this.changed.size && !this.writing.size) {
      [this.writing, this.changed] = [this.changed, new Set()];
      try {
        await this.commit(this.writing);
        if (this.owed.size) await this.commit([...this.owed]);
        this.failure = DONE;
        this.askToPersist();
        if (!this.changed.size) this.forgetNote();
      } catch (error) {
        for (const name of this.writing) this.owed.add(name);
        this.failure = error && error.name === 'QuotaExceededError' ? FULL : REFUSED;
      }
      this.writing = new Set();
    }
  }

  // Otherwise a browser that is short of room may clear it all. Firefox asks the player, so this
  // waits until there is something to keep.
  askToPersist() {
    if (this.hasAskedToPersist || !navigator.storage || !navigator.storage.persist) return;
    this.hasAskedToPersist = true;
    navigator.storage.persist();
  }

  // A page that is closing may not live to see its transaction through. localStorage is small, but
  // is written at once, so what is on its way is left there for the next visit.
  leaveNote() {
    const names = [...this.owed, ...this.writing, ...this.changed].filter((name) => !/\.(png|zip)$/i.test(name));
    if (!names.length || this.isRefused) return;
    const textOf = (bytes) => bytes && new TextDecoder().decode(bytes);
    withNotes((notes) => notes.setItem(DATABASE, JSON.stringify(names.map((name) => [name, textOf(this.bytesOf(name))]))));
  }

  forgetNote() {
    withNotes((notes) => notes.removeItem(DATABASE));
  }

  recover() {
    if (this.isRefused) return;
    for (const [name, text] of withNotes((notes) => JSON.parse(notes.getItem(DATABASE))) || []) {
      this.restore(name, text);
      this.note(`${HOME}/${name}`);
    }
  }
}
