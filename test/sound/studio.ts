// Runs in the page: plays one take through the game's own `Sound`, offline, and measures and draws the result.
import { Howler } from 'howler';
import { Synth } from '../../src/audio/music/synth';
import { Sound } from '../../src/audio/sound';
import { defaultSettings } from '../../src/storage/settings';
import { attemptAt, filming } from '../support/playing';
import { skyOf } from '../support/skies';
import { drawTake } from './charts';
import { measure } from './measure';
import { SAMPLE_RATE, useOfflineContext } from './offline-context';
import { TAKES } from './takes';

const FRAME = 1 / 30;

/** Every note that the synth is given, for the piano roll. */
function noteLog() {
  const log = [];
  const { play } = Synth.prototype;
  Synth.prototype.play = function (notes, output, from) {
    if (output.gain.value > 0)
      log.push(...notes.map((note) => ({ ...note, at: note.at + (from ?? this.context.currentTime) })));
    play.call(this, notes, output, from);
  };
  return log;
}

const loaded = () =>
  Promise.all(
    Howler._howls
      .filter((howl) => howl.state() !== 'loaded')
      .map((howl) => new Promise((resolve) => howl.once('load', resolve))),
  );

window.record = async (name) => {
  const take = TAKES[name];
  const { seconds, stall = [0, 0], events = [] } = take;
  const { render } = useOfflineContext(seconds);
  Howler.autoUnlock = false;
  const notes = noteLog();
  const sound = new Sound(() => console.error('A sound did not load.'));
  const attempt = attemptAt(take.attempt ?? {});
  const pilot = take.pilot?.(attempt) ?? (() => ({}));
  const film = filming(attempt, take.view ?? 'cockpit', FRAME);
  const settings = { ...defaultSettings(false), ...take.settings };
  const screen = { name: 'flight' };
  const times = Array.from({ length: Math.floor(seconds / FRAME) - 1 }, (_, i) => (i + 1) * FRAME);
  const costs = [];
  let [shown, mostTones, cityTime] = [film(), 0, 0];

  const buffer = await render(
    times.filter((time) => time < stall[0] || time > stall[1]),
    (time, elapsed) => {
      const changes = take.frame?.(time, settings, attempt);
      shown = changes?.isPlaying === false ? { ...shown, events: [] } : film(pilot(attempt));
      if (!changes?.isStill) cityTime += elapsed;
      const added = events.flatMap(([at, make]) => (at <= time && at > time - elapsed ? make(attempt) : []));
      const frame = {
        ...shown,
        attempt,
        settings,
        screen,
        rules: {},
        sky: skyOf(take.attempt?.weather ?? 'clear', settings.hour),
        hour: settings.hour,
        cityTime,
        isStill: false,
        events: [...shown.events, ...added],
      };
      // One screen throughout, so that no menu ticks.
      const before = performance.now();
      sound.play(
        { ...frame, ...changes, screen: Object.assign(screen, changes?.screen ?? { name: 'flight' }) },
        elapsed,
      );
      costs.push(performance.now() - before);
      mostTones = Math.max(mostTones, sound.output.synth.sounding.size);
      return loaded();
    },
  );
  const ears = [0, 1].map((ear) => buffer.getChannelData(ear));
  const figures = { ...measure(ears, SAMPLE_RATE, take.from), ...(take.isRough && { clicks: undefined }) };
  const pcm = Int16Array.from({ length: 2 * buffer.length }, (_, i) => Math.round(32767 * ears[i % 2][i >> 1]));
  return {
    figures: { ...figures, momentary: undefined, mostTones, cost: costs.reduce((sum, ms) => sum + ms) / costs.length },
    picture: drawTake(name, ears, SAMPLE_RATE, notes, figures),
    pcm: new Uint8Array(pcm.buffer).toBase64(),
  };
};
