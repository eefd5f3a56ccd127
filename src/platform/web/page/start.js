// Fetches the game, starts it, and tells it when the page is hidden or closing.
//
// Whatever holds the page may first set `farhaulOptions`: `arguments` as on the command line, and
// `files`, which are pairs of a path and its text or bytes.
/* global FILES, Devices, Extras, HOME, HomeStorage, TR, awaitSoleUse, card, createFarhaul, element, hasRealWebGl, language */

// What `farhaul pack` says of the story that it made this page for, if it did.
const PACKED = document.body.dataset;

// The smallest module that has a vector instruction.
const VECTOR_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11);

function whatIsLacking() {
  if (typeof WebAssembly !== 'object') {
    return TR('This game needs WebAssembly, which this browser lacks or has turned off.');
  }
  if (!WebAssembly.validate(VECTOR_PROBE) || typeof DecompressionStream !== 'function') {
    return TR('This browser is too old for the game. It needs one from 2023 or later.');
  }
  return null;
}

// The files are gzipped here, and not by the server, so that they are small on any host.
function fetchAll() {
  const story = PACKED.story && {name: PACKED.file, size: Number(PACKED.size), isPlain: true};
  const total = Object.values(FILES).reduce((sum, file) => sum + file.size, story ? story.size : 0);
  let received = 0;
  const fetchOne = async (file, type) => {
    const response = await fetch(file.name);
    if (!response.ok) throw new Error(`${file.name}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, controller) {
        card.progress((received += chunk.length) / total);
        controller.enqueue(chunk);
      },
    });
    const body = response.body.pipeThrough(counter);
    return new Response(file.isPlain ? body : body.pipeThrough(new DecompressionStream('gzip')), {headers: {'Content-Type': type}});
  };
  card.progress(0);
  return Promise.all([
    WebAssembly.compileStreaming(fetchOne(FILES.program, 'application/wasm')),
    fetchOne(FILES.data, 'application/octet-stream').then((response) => response.arrayBuffer()),
    story && fetchOne(story, 'application/zip').then((response) => response.arrayBuffer()),
  ]);
}

async function takeTurn() {
  const patience = setTimeout(() => card.show(TR('Farhaul is open in another tab. Close that one, and it will start here.')), 700);
  // Where there is no storage, there is nothing to share.
  await awaitSoleUse().catch(() => {});
  clearTimeout(patience);
  card.show('');
}

function reportCrash(game, error) {
  let report;
  try {
    game.pauseMainLoop();
    const path = game.ccall('game_report_crash', 'string', ['string'], [String(error).split('\n')[0]]);
    report = {bytes: game.FS.readFile(path), name: path.slice(path.lastIndexOf('/') + 1)};
  } finally {
    card.fail(TR('Farhaul has crashed. Your saves are safe.'), {report});
  }
}

function followVisibility(game, storage) {
  const setHidden = (isHidden) => {
    if (!card.isFinal) game._game_set_hidden(isHidden);
    if (isHidden) storage.leaveNote();
    if (game.devices.sound) game.devices.sound[isHidden ? 'suspend' : 'resume']();
  };
  document.addEventListener('visibilitychange', () => setHidden(document.hidden));
  addEventListener('pagehide', () => setHidden(true));
  // Another tab may have played while the browser kept this one for its Back button.
  addEventListener('pageshow', (event) => event.persisted && location.reload());
  // A busy browser gives the last two events little time, but waits for this one.
  addEventListener('beforeunload', (event) => {
    setHidden(true);
    setHidden(document.hidden);
    if (storage.hasUnstoredSaves) event.preventDefault();
  });
  element('canvas').addEventListener('webglcontextlost', () => {
    setHidden(true);
    card.fail(TR('The browser has taken the graphics away. Reload, and Continue.'));
  });
}

async function start(options) {
  language.choose(options.arguments);
  const lacking = whatIsLacking();
  if (lacking) return card.fail(lacking, {canReload: false});
  const storage = new HomeStorage();
  const loading = fetchAll().catch((error) => {
    card.fail(TR('The game could not be fetched, perhaps because there is a new version. ({cause})', {cause: error.message}));
  });
  await takeTurn();
  const stored = await storage.read(), extras = new Extras();
  language.choose(options.arguments, stored);
  const [fetched] = await Promise.all([loading, extras.fetchLanguage(language.code)]);
  if (!fetched) return;
  const [program, data, story] = fetched;

  const game = window.farhaul = {
    ...options,
    storage,
    extras,
    hasRealWebGl,
    canvas: element('canvas'),
    alert: (message) => card.fail(message),
    getPreloadedPackage: () => data,
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(program, imports).then((instance) => done(instance, program));
      return {};
    },
    preRun: [() => {
      extras.mount(game.FS);
      storage.mount(game.FS, stored);
      for (const [path, contents] of options.files || []) {
        game.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        game.FS.writeFile(path, contents);
      }
      if (story) game.FS.writeFile('/story.zip', new Uint8Array(story));
      game.FS.chdir(options.folder || HOME);
    }],
    onAbort: (cause) => reportCrash(game, cause || 'an abort'),
    state: (path = '') => JSON.parse(game.ccall('game_state', 'string', ['string'], [path])),
  };
  game.arguments = ['--home', HOME, ...story ? ['--only', `/story.zip/${PACKED.story}`] : [], ...options.arguments || []];
  game.devices = new Devices(game);
  addEventListener('error', (event) => event.error instanceof WebAssembly.RuntimeError && reportCrash(game, event.error));
  await createFarhaul(game);
  followVisibility(game, storage);
  requestAnimationFrame(() => card.hide());
  game.devices.focus();
}

start(window.farhaulOptions || {}).catch((error) => {
  if (error.name !== 'ExitStatus' && !card.isFinal) card.fail(TR('The game could not start. ({cause})', {cause: error.message}));
  throw error;
});
