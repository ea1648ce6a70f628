import { GLSL3, type IUniform, RawShaderMaterial, type ShaderMaterialParameters } from 'three';
import { EDGE_LIGHTS, GLIDE, TAXIWAY } from '../world/airfields';
import { CHUNK_SIZE, GRAIN, STOREY } from '../world/chunk';
import { BORE, CELL } from '../world/scenery';
import { KERB, LANE_WIDTH } from '../world/streets';
import { LAMP_HEIGHT, LAMP_SPACING } from '../world/structures/roadside';
import { HAZE_HEIGHT } from '../world/weather/sky';
import { CLEAR_SHARE } from './coverage';
import { TEXELS } from './land/clipmap';
import { PAINTED_FROM } from './land/land';
import { LEVELS } from './land/page';
import { BLEND_FROM } from './land/patches';
import { BEAM_REACH, CLOSE_UP_DISTANCE, MIRROR_CELLS, RUNWAY_LIGHT_RANGE, SUNK_FROM } from './quality';
import { BRUSHES } from './sprites';
import { FINISHES, LAMPS, SURFACES } from './tiles/finishes';
import { LEAST_RANGE, OFF_STREET } from './tiles/tile-data';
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
      LAMP_HEIGHT,
      LEAST_RANGE,
      PERIOD,
      CLOSE_UP_DISTANCE,
      CLEAR_SHARE,
      HAZE_HEIGHT,
      CELL,
      LEVELS,
      TEXELS,
      BLEND_FROM,
      PAINTED_FROM,
      MIRROR_CELLS,
      SUNK_FROM,
      BEAM_REACH,
      RUNWAY_LIGHT_RANGE,
      AIMING_POINT: GLIDE.aimingPoint,
      TAXIWAY_WIDTH: TAXIWAY.width,
      TAXIWAY_OFFSET: TAXIWAY.offset,
      EDGE_LIGHT_SPACING: EDGE_LIGHTS.spacing,
      EDGE_LIGHT_ASIDE: EDGE_LIGHTS.aside,
      RIDING: OFF_STREET.riding,
      BORE_HALF_WIDTH: BORE.halfWidth,
      BORE_HEIGHT: BORE.height,
    }),
    ...numbered(FINISHES),
    ...numbered(SURFACES),
    ...numbered(LAMPS, 'LAMP_'),
    ...numbered(BRUSHES, 'BRUSH_'),
  ].map(([name, value]) => [name, value.toFixed(3)]),
);

/** For shaders that come with the late code. Those that are included are named as parts. */
export function addSources(texts: Readonly<Record<string, string>>): void {
  for (const [name, text] of Object.entries(texts)) SOURCES[`./shaders/${name}.glsl`] = text;
}

function source(name: string): string {
  return SOURCES[`./shaders/${name}.glsl`].replace(/^ *#include "(.+)"$/gm, (_, part) => source(`parts/${part}`));
}

const PRECISION = 'precision highp float;\nprecision highp sampler2DShadow;\nprecision highp sampler2DArray;\n';
/** Every variant of a program shares its text. */
const stages = new Map<string, { readonly vertexShader: string; readonly fragmentShader: string }>();

/** Each file under `shaders/` holds both stages of one program, under `#ifdef VERTEX` and `#else`. */
export function shader(
  name: string,
  uniforms: object,
  { defines = {}, ...state }: ShaderMaterialParameters = {},
): RawShaderMaterial {
  const texts = stages.get(name) ?? {
    vertexShader: `#define VERTEX\n#define varying out\n${PRECISION}${source(name)}`,
    fragmentShader: `#define varying in\n${PRECISION}${source(name)}`,
  };
  stages.set(name, texts);
  // Without the flags that it never reads, one program serves every variant that would compile to the same.
  const flags = Object.entries(defines).filter(([flag]) => texts.vertexShader.includes(flag));
  return new RawShaderMaterial({
    name: name.replace('/', '_'),
    glslVersion: GLSL3,
    ...texts,
    uniforms: { ...uniforms } as Record<string, IUniform>,
    defines: { ...CONSTANTS, ...Object.fromEntries(flags) },
    ...state,
  });
}
