import { Matrix4, type Texture, Vector2, Vector3, Vector4 } from 'three';
import type { Daylight } from './daylight';
import { noiseTexture, windowTexture } from './textures';

/** The origin moves in steps of this, and the clock wraps at it. Every pattern in the shaders divides it. */
export const PERIOD = 4096;
const MOST_CASCADES = 3;

const holding = <T>(value: T): { value: T } => ({ value });

/** The values that every material shares. The `parts/` shaders declare them and say what they mean. */
export class Uniforms {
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
  readonly uToLight = holding(new Vector3());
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

  readonly uShadowMap = holding<Texture | null>(null);
  readonly uShadowTexel = holding(new Vector2());
  readonly uCascades = holding(Array.from({ length: MOST_CASCADES }, () => new Matrix4()));
  readonly uCascadeSizes = holding(Array.from({ length: MOST_CASCADES }, () => new Vector2()));

  readonly uCatcherPlane = holding(new Vector4());
  readonly uCatcherMin = holding(new Vector3());
  readonly uCatcherMax = holding(new Vector3());
  readonly uCatcherShade = holding(0);

  readonly uMirror = holding<Texture | null>(null);
  readonly uNoise = holding(noiseTexture());
  readonly uWindows = holding(windowTexture());

  setDaylight(day: Daylight): void {
    this.uSun.value = day.sun;
    this.uToLight.value = day.toLight;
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
