// Runs in the page: a piano roll, a spectrogram and the levels, on one axis of time.
import { VOICES } from '../../src/audio/music/voices';
import { BLOCK, decibels } from './measure';

const [LEFT, WIDTH, MARGIN] = [50, 1500, 24];
const ROLL = { top: 30, height: 330, lowest: 38, highest: 96 };
const SPECTRUM = { top: 380, height: 400, lowest: 35, highest: 20_000, window: 4096, floor: -110, ceiling: -20 };
const LEVELS = { top: 800, height: 180, floor: -60 };

/** The magnitudes of a real signal's spectrum. Its length is a power of two. */
function spectrumOf(samples) {
  const size = samples.length;
  const [real, imaginary] = [new Float64Array(size), new Float64Array(size)];
  for (let i = 0, reversed = 0; i < size; i++) {
    real[reversed] = samples[i];
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed |= bit;
  }
  for (let half = 1; half < size; half *= 2) {
    for (let k = 0; k < half; k++) {
      const [cos, sin] = [Math.cos((Math.PI * k) / half), -Math.sin((Math.PI * k) / half)];
      for (let i = k; i < size; i += 2 * half) {
        const x = cos * real[i + half] - sin * imaginary[i + half];
        const y = sin * real[i + half] + cos * imaginary[i + half];
        real[i + half] = real[i] - x;
        imaginary[i + half] = imaginary[i] - y;
        real[i] += x;
        imaginary[i] += y;
      }
    }
  }
  return real.slice(0, size / 2).map((value, i) => (4 * Math.hypot(value, imaginary[i])) / size);
}

function rule(pen, y, label) {
  pen.fillStyle = '#fff3';
  pen.fillRect(LEFT, y, WIDTH, 1);
  pen.fillStyle = '#ccc';
  pen.fillText(label, 4, y + 4);
}

function drawRoll(pen, notes, xOf) {
  const { top, height, lowest, highest } = ROLL;
  const yOf = (pitch) => top + (height * (highest - pitch)) / (highest - lowest);
  for (let octave = 2; octave <= 6; octave++) rule(pen, yOf(21 + 12 * octave), `A${octave}`);
  const voices = [...new Set(notes.map(({ voice }) => voice))];
  const colourOf = (voice) => `hsl(${(360 * voices.indexOf(voice)) / voices.length} 80% 62%)`;
  for (const { voice, pitch, at, seconds } of notes) {
    const { isHeld, tones } = VOICES[voice];
    pen.fillStyle = colourOf(voice);
    pen.fillRect(xOf(at), yOf(pitch) - 2, Math.max(2, xOf(isHeld ? seconds : tones[0].decay) - LEFT - 1), 4);
  }
  for (const [i, voice] of voices.entries()) {
    pen.fillStyle = colourOf(voice);
    pen.fillText(voice, LEFT + WIDTH - 55 * (i + 1), 18);
  }
}

function drawSpectrum(pen, [samples], rate) {
  const { top, height, lowest, highest, window, floor, ceiling } = SPECTRUM;
  const hann = Float64Array.from({ length: window }, (_, i) => Math.sin((Math.PI * i) / window) ** 2);
  const binOf = (row) => Math.round((window * lowest * (highest / lowest) ** (1 - row / height)) / rate);
  const image = pen.createImageData(WIDTH, height);
  for (let x = 0; x < WIDTH; x++) {
    const start = Math.round((x * samples.length) / WIDTH) - window / 2;
    const spectrum = spectrumOf(hann.map((weight, i) => weight * (samples[start + i] ?? 0)));
    for (let row = 0; row < height; row++) {
      const level = decibels(Math.max(...spectrum.subarray(binOf(row + 1), binOf(row) + 1)));
      const heat = Math.max(0, (level - floor) / (ceiling - floor));
      image.data.set(
        [400 * heat, 520 * heat - 240, 260 * Math.abs(Math.sin(4.5 * heat)) * (1 - heat / 2), 255],
        4 * (row * WIDTH + x),
      );
    }
  }
  pen.putImageData(image, LEFT, top);
  for (const hertz of [100, 300, 1000, 3000, 10_000])
    rule(pen, top + height * (1 - Math.log(hertz / lowest) / Math.log(highest / lowest)), `${hertz}`);
}

function drawLevels(pen, ears, { momentary, clicks = [] }, xOf) {
  const { top, height, floor } = LEVELS;
  const yOf = (level) => top + height * Math.min(1, level / floor);
  const span = ears[0].length / WIDTH;
  pen.fillStyle = '#357';
  for (let x = 0; x < WIDTH; x++) {
    const peaks = ears.map((ear) => Math.max(...ear.slice(x * span, (x + 1) * span).map(Math.abs)));
    const y = yOf(decibels(Math.max(...peaks)));
    pen.fillRect(LEFT + x, y, 1, top + height - y);
  }
  for (let level = 0; level > floor; level -= 10) rule(pen, yOf(level), `${level} dB`);
  pen.strokeStyle = '#fd5';
  pen.beginPath();
  for (const [i, level] of momentary.entries()) pen.lineTo(xOf(i * BLOCK.hop + BLOCK.length / 2), yOf(level));
  pen.stroke();
  pen.fillStyle = '#f33';
  for (const time of clicks) pen.fillRect(xOf(time), top, 2, height);
}

/** Gives a PNG in base 64. Below the spectrogram, peaks are blue, momentary loudness is yellow and clicks are red. */
export function drawTake(name, ears, rate, notes, figures) {
  const size = { width: LEFT + WIDTH + MARGIN, height: LEVELS.top + LEVELS.height + MARGIN };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const pen = canvas.getContext('2d');
  const seconds = ears[0].length / rate;
  const xOf = (time) => LEFT + (WIDTH * time) / seconds;
  pen.fillRect(0, 0, size.width, size.height);
  pen.font = '13px sans-serif';
  drawRoll(pen, notes, xOf);
  drawSpectrum(pen, ears, rate);
  drawLevels(pen, ears, figures, xOf);
  pen.fillStyle = '#fff';
  pen.fillText(`${name}: ${figures.loudness.toFixed(1)} LUFS, peak ${figures.peak.toFixed(1)} dBFS`, LEFT, 18);
  for (let time = 0; time < seconds; time += seconds > 30 ? 10 : 1)
    pen.fillText(`${time} s`, xOf(time), size.height - 6);
  return canvas.toDataURL().split(',')[1];
}
