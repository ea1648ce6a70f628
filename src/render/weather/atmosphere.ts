// The sky as one eye meets it: the light, the haze, and the layer or the cloud that it is in.
import { MathUtils, Vector3 } from 'three';
import type { Geography } from '../../world/geography';
import { FIELD_CELLS, fieldOf, LOWEST_SUN } from '../../world/weather/clouds';
import { deckOver, densityIn, type Layer, layerOf, shareThrough, streetLevel } from '../../world/weather/layer';
import { brightnessAfter, type Strike, strikeIn, turnAt } from '../../world/weather/lightning';
import { clearingIn, hazeDensity, heapAt, type Sky, underWeather } from '../../world/weather/sky';
import { DOWNWIND } from '../../world/weather/weathers';
import type { Coverage } from '../coverage';
import { type Daylight, daylightAt } from '../daylight';
import type { Variant } from '../materials';
import type { Picture } from '../picture';
import { PERIOD, type Uniforms } from '../uniforms';
import { variantFor } from '../variants';
import { weathered } from './palettes';
import { billowTexture } from './textures';

const { smoothstep, lerp } = MathUtils;

/** How much of the sun a cumulus takes. */
const SHADOW_DEPTH = 0.88;
/** Of the horizon's brightness. */
const GROUND_SHADE = 0.55;
/** Of a layer's thickness: how far in from each face its pattern lies. */
const FACE_DEPTH = 0.25;
/** By night, fog over a city is lit from below. */
const LIT_FOG = new Vector3(0.2, 0.09, 0.04);
/** In metres. Wet streets that lie lower than this share the water's mirror, which rises to meet them. */
const QUAY = 8;
/** In m/s: how fast waves run in a calm, and what each m/s of wind adds. */
const WAVES = { calm: 1, byWind: 0.35, steepness: 0.09 } as const;

/** As `toned` in tone.glsl. */
function toned(light: Vector3): Vector3 {
  const brightest = Math.max(light.x, light.y, light.z);
  const [x, y, z] = [...light].map((channel) => {
    const level = lerp(channel, brightest, 0.3);
    return Math.sqrt((channel * (level + 0.12)) / (level * (level + 0.33) + 0.155));
  });
  return new Vector3(x, y, z);
}

/** Light that has been through a cloud has lost much of its colour. */
function whitened(colour: Vector3): Vector3 {
  return colour.lerp(new Vector3().setScalar(Math.max(colour.x, colour.y, colour.z)), 0.55);
}

export class Atmosphere {
  readonly daylight: Daylight;
  readonly variant: Variant;
  /** 0..1: how deep the eye is in a cloud of boxes. */
  readonly mist: number;
  /** 0..1: how deep it is in those, or in the layer. */
  readonly wisps: number;
  /** 1 under the weather, and 0 on top of it. */
  readonly under: number;
  /** 0..1. The billows grow while the eye is within the deck, so that none is drawn from under it. */
  readonly billows: number;
  readonly strike?: Strike;
  /** 0..1: the light of that strike. */
  readonly flash: number;
  readonly sky: Sky;
  private readonly geography: Geography;
  private readonly eye: Vector3;
  private readonly layer: Layer;

  constructor({ city: { geography }, sky, time, isGentle }: Picture, { centre, parallel }: Coverage) {
    const { climate } = sky;
    this.geography = geography;
    this.sky = sky;
    // A parallel view is of the ground, so it is under any deck and has none drawn, and over any fog.
    this.layer = layerOf(geography, parallel ? { ...climate, deck: 0 } : climate);
    this.eye = parallel ? centre.clone().setY(this.layer.top + 100) : centre;
    this.under = parallel ? 1 : underWeather(geography, sky, centre.y);
    this.mist = parallel ? 0 : heapAt(geography, sky, centre);
    // A thin fog must not hide more than it does.
    this.wisps = Math.max(this.mist, smoothstep(densityIn(this.layer, this.eye.y), 0.025, 0.08));
    this.billows = smoothstep(shareThrough(deckOver(geography), centre.y), 0.25, 0.6);
    this.strike = climate.storm > 0 ? strikeIn(geography, sky, turnAt(time), centre) : undefined;
    this.flash = this.strike ? climate.storm * brightnessAfter(time - this.strike.time, isGentle) : 0;
    this.daylight = weathered(daylightAt(sky.hour), climate, this.under, this.flash);
    this.variant = variantFor(this.daylight.night, climate, this.under);
  }

  /** As it is shown, and roughly: what a pinhole in the ground may have behind it without being seen. */
  get groundColour(): Vector3 {
    return toned(this.daylight.horizon).multiplyScalar(GROUND_SHADE);
  }

  /** `time` is the city's. */
  publish(uniforms: Uniforms, origin: Vector3, time: number): void {
    const { daylight, geography, sky, eye, under } = this;
    const { rain, snow, wind, deck, storm } = sky.climate;
    uniforms.setDaylight(daylight);
    // Lit windows carry further than sunlit walls, so the night can bear a thicker haze, which gives it depth.
    uniforms.uHazeDensity.value = (1 + 0.5 * daylight.night ** 2) * hazeDensity(geography, sky, eye.y);
    uniforms.uHeavens.value = 1 - under * Math.min(1, deck + storm);
    uniforms.uSnow.value = snow;
    uniforms.uWet.value = Math.min(1, 1.4 * rain);
    const level = streetLevel(geography);
    uniforms.uMirrorLevel.value = level < QUAY ? level * uniforms.uWet.value : 0;
    const run = WAVES.calm * time + WAVES.byWind * sky.blown;
    uniforms.uRipples.value.set((-DOWNWIND.x * run) % PERIOD, (-DOWNWIND.z * run) % PERIOD, 1 + WAVES.steepness * wind);
    this.publishShadows(uniforms, origin);
    const within = whitened(toned(daylight.cloudShade.clone().lerp(daylight.cloudLit, 0.5)));
    this.publishMist(uniforms, within);
    if (this.variant.VEILED) this.publishLayer(uniforms, within);
  }

  private publishShadows(uniforms: Uniforms, origin: Vector3): void {
    const field = fieldOf(this.geography, 'cumulus');
    const { toLight } = this.daylight;
    const scale = 1 / (FIELD_CELLS * field.cell);
    const corner = field.corner(this.sky.blown);
    const [east, south] = [toLight.x, toLight.z].map((part) => (scale * part) / Math.max(toLight.y, LOWEST_SUN));
    const [x, z] = [
      (origin.x - corner.x) * scale + east * field.base,
      (origin.z - corner.z) * scale + south * field.base,
    ];
    uniforms.uCloudScale.value = scale;
    uniforms.uCloudSlant.value.set(-east, -south, x % 1, z % 1);
    uniforms.uCloudCover.value.set(field.base, SHADOW_DEPTH * this.sky.climate.cumulus);
  }

  private publishMist(uniforms: Uniforms, within: Vector3): void {
    // On a course, a gate still shows through.
    const most = lerp(1, 0.45, this.sky.onCourse);
    uniforms.uMist.value.set(within.x, within.y, within.z, most * this.mist);
    uniforms.uWisps.value = most * this.wisps;
  }

  private publishLayer(uniforms: Uniforms, within: Vector3): void {
    const { daylight, layer, sky, eye, under } = this;
    const { base, top, depth } = layer;
    const { cloudShade, cloudLit, horizon, sunward, sun, toCloudLight: toLight, night } = daylight;
    const { fog, deck } = sky.climate;
    const thickness = top - base;
    const share = shareThrough(layer, eye.y);
    // Inside, there is no face to see, and all around is one colour.
    const outside = 1 - smoothstep(Math.min(eye.y - base, top - eye.y), -10, FACE_DEPTH * thickness);
    const face = share > 0.5 ? top - FACE_DEPTH * thickness : base + FACE_DEPTH * thickness;
    const [x, z] = [DOWNWIND.x, DOWNWIND.z].map((part) => ((-part * sky.blown) / PERIOD) % 1);
    // From on top, it is lit as a level top is.
    const lit = lerp(0.35 + 0.6 * Math.sqrt(toLight.y), 1, under * deck);
    const [hollow, crest] = [0.06 * (1 - under * deck), lit].map((part) =>
      toned(
        cloudShade
          .clone()
          .lerp(cloudLit, part)
          .addScaledVector(LIT_FOG, fog * night * uniforms.uCityGlow.value),
      ),
    );
    const level = Math.hypot(toLight.x, toLight.z);
    uniforms.uBillows.value ??= billowTexture();
    uniforms.uLayer.value.set(base, 1 / thickness, depth, 1 / clearingIn(sky));
    uniforms.uLayerFace.value.set(face, x, z, outside * (1 + 0.15 * (1 - under * deck)));
    // Fog keeps its own colour, since the city lights it.
    const around = within.clone().lerp(hollow.clone().lerp(crest, 0.6), fog);
    uniforms.uLayerColours.value = [hollow, crest, toned(horizon), toned(sunward)].map((colour) =>
      colour.lerp(around, 1 - outside),
    );
    uniforms.uLayerLight.value.set(toLight.x / level, toLight.z / level, sun.x, sun.z);
    uniforms.uLayerHaze.value = 0.7 / uniforms.uHazeDensity.value;
  }
}
