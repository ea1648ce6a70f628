import { GLSL3, type IUniform, RawShaderMaterial, type ShaderMaterialParameters } from 'three';
import { CHUNK_SIZE, GRAIN, STOREY } from '../world/chunk';
import { DECK } from '../world/river/bridges';
import { KERB, LANE_WIDTH } from '../world/streets';
import { LAMP_SPACING } from '../world/structures/roadside';
import { CLEAR_SHARE } from './coverage';
import { CLOSE_UP_DISTANCE } from './quality';
import { FINISHES, LAMPS, SURFACES } from './tiles/finishes';
import { LEAST_RANGE } from './tiles/tile-data';
import { PERIOD } from './uniforms';

const SOURCES = import.meta.glob<string>('./shaders/**/*.glsl', { query: '?raw', import: 'default', eager: true });

const numbered = (names: readonly string[], prefix = ''): [string, number][] =>
  names.map((name, i) => [prefix + name.toUpperCase(), i]);

/** The city's own measures and lists, so that no shader repeats them. */
const CONSTANTS = Object.fromEntries(
  [
    ...Object.entries({
      CHUNK_SIZE,
      GRAIN,
      STOREY,
      KERB,
      LANE_WIDTH,
      LAMP_SPACING,
      LEAST_RANGE,
      PERIOD,
      CLOSE_UP_DISTANCE,
      CLEAR_SHARE,
      DECK_HALF_WIDTH: DECK.halfWidth,
    }),
    ...numbered(FINISHES),
    ...numbered(SURFACES),
    ...numbered(LAMPS, 'LAMP_'),
  ].map(([name, value]) => [name, value.toFixed(3)]),
);

function source(name: string): string {
  return SOURCES[`./shaders/${name}.glsl`].replace(/^ *#include "(.+)"$/gm, (_, part) => source(`parts/${part}`));
}

/** Each file under `shaders/` holds both stages of one program, under `#ifdef VERTEX` and `#else`. */
export function shader(
  name: string,
  uniforms: object,
  { defines, ...state }: ShaderMaterialParameters = {},
): RawShaderMaterial {
  const text = `precision highp float;\nprecision highp sampler2DShadow;\n${source(name)}`;
  return new RawShaderMaterial({
    name: name.replace('/', '_'),
    glslVersion: GLSL3,
    vertexShader: `#define VERTEX\n#define varying out\n${text}`,
    fragmentShader: `#define varying in\n${text}`,
    uniforms: { ...uniforms } as Record<string, IUniform>,
    defines: { ...CONSTANTS, ...defines },
    ...state,
  });
}
