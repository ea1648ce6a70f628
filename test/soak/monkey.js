// Runs in the page. Plays at random, by events and by a scripted pad, and checks every frame that it runs.
(() => {
  const FLYING = [
    'KeyW',
    'KeyW',
    'KeyW',
    'Shift',
    'KeyS',
    'KeyA',
    'KeyD',
    'KeyQ',
    'KeyE',
    'Space',
    'KeyC',
    'KeyT',
    'KeyF',
    'KeyG',
    'KeyX',
  ];
  const STEERING = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
  const COMMANDS = [
    'KeyV',
    'KeyV',
    'KeyM',
    'KeyP',
    'KeyI',
    'KeyH',
    'KeyN',
    'Escape',
    'Escape',
    'Enter',
    'KeyR',
    'Backspace',
  ];
  const held = new Set();
  const pad = {
    id: 'soak',
    index: 0,
    connected: true,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
  };
  const seen = new Set();
  let state = 1;

  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const key = (code, isDown) => {
    held[isDown ? 'add' : 'delete'](code);
    dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code }));
  };
  navigator.getGamepads = () => [structuredClone(pad)];
  // A picker or full screen would wait for a person, and a photo at 4K for minutes.
  const SHUNNED = /Open a run|ull screen|Save (HD|4K)/;

  function frame(seconds) {
    window.runFrame(seconds);
    const now = window.cubewing.telemetry();
    const isSound = (value) =>
      typeof value === 'number'
        ? Number.isFinite(value)
        : typeof value !== 'object' || Object.values(value ?? {}).every(isSound);
    const text = document.getElementById('ui').textContent;
    if (!isSound(now) || /NaN|Infinity|undefined/.test(text) || document.querySelector('.menu.fault'))
      throw new Error(`${text}\n${JSON.stringify(now)}`);
    for (const name of ['phase', 'view', 'quality']) seen.add(`${name} ${now[name]}`);
    if (now.phase === 'flying') {
      for (const name of ['mode', 'craft', 'land', 'weather']) seen.add(`${name} ${now[name]}`);
      if (now.stage) seen.add(`stage ${now.stage.kind}`);
    }
    if (now.photo) seen.add(`projection ${now.photo.projection}`);
    seen.add(`screen ${document.querySelector('.menu')?.ariaLabel ?? 'HUD'}`);
    return now;
  }

  function tap(code) {
    key(code, true);
    frame(0);
    key(code, false);
    return frame(0);
  }

  function workMenu() {
    const item = pick(
      [...document.querySelectorAll('.menu :is(button, input[type=range])')].filter(
        (each) => !SHUNNED.test(each.textContent),
      ),
    );
    if (!item?.matches('input')) return item?.click();
    item.value = Number(item.min) + random() * (item.max - item.min);
    return item.dispatchEvent(new Event('input', { bubbles: true }));
  }

  function act(isFlying) {
    const draw = random();
    if (draw < 0.25) {
      const code = pick([...FLYING, ...STEERING]);
      key(code, !held.has(code));
    } else if (draw < 0.35) {
      const at = { clientX: random() * innerWidth, clientY: random() * innerHeight };
      document
        .querySelector('canvas')
        .dispatchEvent(new PointerEvent('pointermove', { ...at, pointerType: 'mouse', bubbles: true }));
    } else if (draw < 0.42) pad.axes = pad.axes.map(() => (random() < 0.5 ? 0 : 2 * random() - 1));
    else if (draw < 0.45) pad.buttons[pick([4, 5, 6, 7, 14, 15])].value = Math.round(random());
    else if (draw < 0.47) tap(pick(COMMANDS));
    else if (!isFlying && draw < 0.9) workMenu();
  }

  window.monkey = {
    seen,
    seed(seed) {
      state = seed;
    },

    /** Resolves to the seconds that were flown. */
    async play(seconds) {
      let flown = 0;
      for (let now = frame(0), left = seconds; left > 0; ) {
        const isFlying = ['flying', 'crashed'].includes(now.phase);
        const length = pick([1 / 60, 0.1, 0.25, 0.25, 0.25]);
        act(isFlying);
        // Mostly the player waits for a course to be planned, and sometimes presses on.
        if (now.isWaiting && random() < 0.5) await window.catchUp();
        now = frame(length);
        left -= length;
        flown += isFlying ? length : 0;
        // The worker and storage answer only between tasks.
        if (random() < 0.3) await new Promise((resolve) => setTimeout(resolve));
      }
      return flown;
    },

    /** From any screen, Esc and Enter alone must lead back to flying. */
    async escape() {
      for (const code of held) key(code, false);
      Object.assign(pad, { axes: [0, 0, 0, 0], buttons: pad.buttons.map(() => ({ pressed: false, value: 0 })) });
      for (let tries = 0; tries < 12; tries++) {
        await window.catchUp();
        const { phase } = frame(0.25);
        if (phase === 'flying' || phase === 'crashed') return;
        tap(document.querySelector('.title, .briefing') ? 'Enter' : 'Escape');
        if (document.querySelector('.title') && tries > 6) document.querySelector('.primary').focus();
      }
      throw new Error(`A dead end: ${document.getElementById('ui').textContent}`);
    },

    /** Goes through the menus by the buttons' names, where a pattern stands for any one that fits it. */
    async follow(...names) {
      await this.escape();
      tap('Escape');
      for (const name of names) {
        const buttons = [...document.querySelectorAll('.menu button')].filter((each) =>
          new RegExp(`^(${name})`).test(each.textContent),
        );
        pick(buttons)?.click();
        frame(0);
        await window.catchUp();
      }
    },
  };
})();
