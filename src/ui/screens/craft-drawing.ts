// A craft's portrait in any livery. Its shape is found once, since a picker shows a dozen at a time.
import type { Livery } from '../../crafts/livery';
import type { Model } from '../../crafts/model';
import { PORTRAIT, portraitOf } from '../pictures/craft-portrait';

/** The shape is lit in this grey, which no light can make too bright to read back. */
const GREY = 0x80;

/** For each pixel, one more than the number of its part in the high byte, and its light in the low. */
function shapeOf({ parts }: Model): Uint16Array {
  // What glows keeps its colour exactly.
  const numbers = portraitOf(parts.map((part, i) => ({ ...part, colour: i + 1, glows: 'lamp' })));
  const lights = portraitOf(parts.map((part) => ({ ...part, colour: GREY })));
  const shape = new Uint16Array(PORTRAIT.width * PORTRAIT.height);
  for (let i = 0; i < shape.length; i++) shape[i] = (numbers[4 * i + 2] << 8) | lights[4 * i + 2];
  return shape;
}

const shapes = new Map<Model, Uint16Array>();

export function drawingOf(model: Model, livery?: Livery): ImageData {
  const shape = shapes.get(model) ?? shapeOf(model);
  shapes.set(model, shape);
  const colours = model.parts.map((part) => livery?.(part.colour, part, model) ?? part.colour);
  const image = new ImageData(PORTRAIT.width, PORTRAIT.height);
  const { data } = image;
  for (let i = 0; i < shape.length; i++) {
    if (shape[i] === 0) continue;
    const colour = colours[(shape[i] >> 8) - 1];
    const light = (shape[i] & 255) / GREY;
    for (let channel = 0; channel < 3; channel++)
      data[4 * i + channel] = light * ((colour >> (16 - 8 * channel)) & 255);
    data[4 * i + 3] = 255;
  }
  return image;
}
