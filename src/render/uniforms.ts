import { Matrix4, type Texture, Vector2, Vector3, Vector4 } from 'three';
import type { Palette } from '../world/palettes';
import type { Look } from '../world/scenery';
import type { Daylight } from './daylight';
import { noiseTexture, windowTexture } from './textures';
import { channels } from './tiles/quads';
import { shadowTexture } from './weather/textures';

/** The origin moves in steps of this, and the clock wraps at it. Every pattern in the shaders divides it. */
export const PERIOD = 4096;
const MOST_CASCADES = 3;

/** As `linear` in common.glsl. */
const linear = (colour: number): Vector3 => new Vector3(...channels(colour).map((byte) => (byte / 255) ** 2));
const holding = <T>(value: T): { value: T } => ({ value });

/** The values that every material shares. The `parts/` shaders declare them and say what they mean. */
export class Uniforms {
  readonly uCourseScale = holding(1);
  readonly uEye = holding(new Vector3());
  readonly uSight = holding(new Vector3());
  readonly uAway = holding(0);
  readonly uTime = holding(0);
  readonly uViewDistance = holding(1);
  readonly uHazeDensity = holding(0);
  readonly uBoxRange = holding(1);
  readonly uTrafficDistance = holding(1);
  readonly uViewport = holding(new Vector2());

  readonly uSun = holding(new Vector3());
  readonly uMoon = holding(new Vector3());
  readonly uToLight = holding(new Vector3());
  readonly uToCloudLight = holding(new Vector3());
  readonly uLight = holding(new Vector3());
  readonly uZenith = holding(new Vector3());
  readonly uHorizon = holding(new Vector3());
  readonly uSunward = holding(new Vector3());
  readonly uGlow = holding(new Vector3());
  readonly uSkylight = holding(new Vector3());
  readonly uBounce = holding(new Vector3());
  readonly uCloudLit = holding(new Vector3());
  readonly uCloudShade = holding(new Vector3());
  readonly uNight = holding(0);

  readonly uHeavens = holding(1);
  readonly uSnow = holding(0);
  readonly uWet = holding(0);
  readonly uRipples = holding(new Vector3());
  readonly uMist = holding(new Vector4());
  readonly uWisps = holding(0);
  readonly uCloudShadows = holding<Texture | null>(null);
  readonly uCloudScale = holding(0);
  readonly uCloudSlant = holding(new Vector4());
  readonly uCloudCover = holding(new Vector2());
  readonly uBillows = holding<Texture | null>(null);
  readonly uLayer = holding(new Vector4());
  readonly uLayerFace = holding(new Vector4());
  readonly uLayerColours = holding([new Vector3()]);
  readonly uLayerLight = holding(new Vector4());
  readonly uLayerHaze = holding(1);

  readonly uShadowMap = holding<Texture | null>(null);
  readonly uShadowTexel = holding(new Vector2());
  /** These two are flat, or three would flatten them anew for every program in every frame. */
  readonly uCascades = holding(new Float32Array(16 * MOST_CASCADES));
  readonly uCascadeSizes = holding(new Float32Array(4 * MOST_CASCADES));

  readonly uCatcherPlane = holding(new Vector4());
  readonly uCatcherDepth = holding(new Vector3());
  readonly uCatcherPixels = holding(new Matrix4());
  readonly uCatcherMin = holding(new Vector3());
  readonly uCatcherMax = holding(new Vector3());
  readonly uCatcherShade = holding(0);
  readonly uCasterSwelling = holding(0);
  readonly uBeamFrom = holding(new Vector4());
  readonly uBeamWay = holding(new Vector4());
  readonly uRunwayLights = holding(new Vector2());

  readonly uHeights = holding<Texture | null>(null);
  readonly uColours = holding<Texture | null>(null);
  readonly uCovers = holding<Texture | null>(null);
  readonly uLand = holding(new Vector3());
  readonly uLandOrigin = holding(new Vector2());
  readonly uLandDistance = holding(1);
  readonly uBores = holding([new Vector4(), new Vector4()]);
  readonly uSkylineRange = holding(1);
  readonly uStrata = holding([new Vector3()]);
  readonly uCrops = holding([new Vector3()]);
  readonly uRoofs = holding([new Vector3()]);
  readonly uWaters = holding([new Vector3()]);
  readonly uCalm = holding(0);
  readonly uForest = holding(new Vector3());
  readonly uSnowLine = holding(0);
  readonly uCityGlow = holding(0);
  private look?: Look;

  readonly uMirror = holding<Texture | null>(null);
  readonly uMirrorLevel = holding(0);
  readonly uNoise = holding<Texture | null>(null);
  readonly uWindows = holding<Texture | null>(null);

  /** They take a while, so at the start they are made once the worker has something to do. */
  makeTextures(): Texture[] {
    this.uNoise.value = noiseTexture();
    this.uWindows.value = windowTexture();
    this.uCloudShadows.value = shadowTexture();
    return [this.uNoise.value, this.uWindows.value, this.uCloudShadows.value];
  }

  setLook(look: Look, palette: Palette, isAllCity: boolean): void {
    if (look === this.look) return;
    this.look = look;
    this.uStrata.value = look.strata.map(linear);
    this.uCrops.value = look.crops.map(linear);
    this.uRoofs.value = [palette.tiles[0], palette.plaster[0], palette.stone[1]].map(linear);
    this.uWaters.value = [look.shallows, look.deeps].map(linear);
    this.uForest.value = linear(look.forest);
    this.uCalm.value = look.calm;
    this.uSnowLine.value = look.snowLine;
    this.uCityGlow.value = isAllCity ? 1 : 0.2;
  }

  setDaylight(day: Daylight): void {
    this.uSun.value = day.sun;
    this.uMoon.value = day.moon;
    this.uToLight.value = day.toLight;
    this.uToCloudLight.value = day.toCloudLight;
    this.uLight.value = day.light;
    this.uZenith.value = day.zenith;
    this.uHorizon.value = day.horizon;
    this.uSunward.value = day.sunward;
    this.uGlow.value = day.glow;
    this.uSkylight.value = day.skylight;
    this.uBounce.value = day.bounce;
    this.uCloudLit.value = day.cloudLit;
    this.uCloudShade.value = day.cloudShade;
    this.uNight.value = day.night;
  }
}
