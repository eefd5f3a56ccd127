// What SDL's own driver leaves to the page: the browser's keys, typing, files and fullscreen.
/* global element, download */
/* exported Devices, hasRealWebGl */

const LARGEST_FILE = 32 << 20;  // as FILE_SIZE_LIMIT

// A browser with no GPU offers WebGL all the same, and it is slower than the game's own renderer.
function hasRealWebGl() {
  const gl = document.createElement('canvas').getContext('webgl', {failIfMajorPerformanceCaveat: true});
  if (!gl) return false;
  const about = gl.getExtension('WEBGL_debug_renderer_info');
  const renderer = gl.getParameter(about ? about.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
  gl.getExtension('WEBGL_lose_context').loseContext();
  return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer);
}

class Devices {
  // `game` is the Emscripten module. These listeners come before SDL's.
  constructor(game) {
    this.game = game;
    this.wantsFullscreen = false;
    this.guardKeys();
    this.guardGamepads();
    this.followTyping();
    this.followFiles();
    for (const type of ['fullscreenchange', 'fullscreenerror']) {
      document.addEventListener(type, () => this.wantsFullscreen = !!document.fullscreenElement);
    }
    // In a frame, nothing else gives the game the keyboard.
    addEventListener('pointerdown', () => setTimeout(() => this.focus()));
    addEventListener('contextmenu', (event) => event.preventDefault());
    for (const type of ['keydown', 'pointerup', 'touchend']) addEventListener(type, () => this.startSound(), true);
  }

  get sound() {
    return this.game.SDL2 && this.game.SDL2.audioContext;
  }

  startSound() {
    if (this.sound && this.sound.state !== 'running') this.sound.resume();
  }

  // The game has every plain key, F5 too. The browser keeps those with Ctrl or Command, which
  // include pasting, and those that go to an input method.
  guardKeys() {
    addEventListener('keydown', (event) => {
      const isChord = (event.ctrlKey && !event.altKey && event.key !== 'Control') || event.metaKey;
      const pastes = this.isTyping && event.shiftKey && event.key === 'Insert';
      if (isChord || pastes || event.isComposing || event.key === 'Process' || !element('card').hidden) {
        event.stopImmediatePropagation();
      }
    }, true);
    addEventListener('keypress', (event) => event.stopImmediatePropagation(), true);
  }

  // A frame that may not use gamepads throws.
  guardGamepads() {
    try {
      navigator.getGamepads();
    } catch {
      navigator.getGamepads = () => [];
    }
  }

  // An unseen field lies over the game's, so that accents, input methods and paste all just work.
  followTyping() {
    const field = element('field');
    const pass = (event) => {
      if (event.isComposing || !field.value) return;
      this.game.ccall('game_take_text', null, ['string'], [field.value.slice(0, 200)]);
      field.value = '';
    };
    field.addEventListener('input', pass);
    const compose = (text) => this.game.ccall('game_take_composition', null, ['string'], [text.slice(0, 100)]);
    field.addEventListener('compositionupdate', (event) => compose(event.data));
    field.addEventListener('compositionend', (event) => (compose(''), pass(event)));
  }

  focus() {
    element(this.isTyping ? 'field' : 'canvas').focus({preventScroll: true});
  }

  placeTextField(x, y, width, height) {
    this.isTyping = width > 0;
    Object.assign(element('field').style, {left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px`});
    this.focus();
  }

  followFiles() {
    const picker = element('picker');
    picker.onchange = () => this.takeFiles([...picker.files]).then(() => picker.value = '');
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.takeFiles([...event.dataTransfer.files]);
    });
  }

  // Of one that is too large, the game gets just enough to say so.
  async takeFiles(files) {
    for (const file of files) {
      const bytes = await file.slice(0, LARGEST_FILE + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
      const path = `/tmp/${file.name}`;
      this.game.FS.writeFile(path, new Uint8Array(bytes));
      this.game.ccall('game_take_file', null, ['string'], [path]);
    }
  }

  download(path, name) {
    download(this.game.FS.readFile(path), name);
  }

  // Safari obeys click() only within the event of a tap, and this is a frame later.
  askForFiles() {
    if (navigator.userActivation && !navigator.userActivation.isActive) return;
    element('picker').showPicker();
  }

  // Where it can, it keeps Escape for pausing. Held down, that still leaves.
  setFullscreen(isWanted) {
    if (isWanted === this.wantsFullscreen || !document.fullscreenEnabled) return;
    this.wantsFullscreen = isWanted;
    const change = isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    change.then(() => isWanted && navigator.keyboard && navigator.keyboard.lock(['Escape']))
        .catch(() => this.wantsFullscreen = !!document.fullscreenElement);
  }
}
