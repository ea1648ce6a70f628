// The hour and the weather: what is asked for, and the sky that eases toward it.
import { MathUtils } from 'three';
import type { Scene } from '../challenges/scene';
import type { Settings } from '../storage/settings';
import { blownIn } from '../world/air/air';
import { ease } from '../world/random';
import type { Sky } from '../world/weather/sky';
import { CLIMATES, type Climate, type Weather, type WindChoice, windIn } from '../world/weather/weathers';

/** All that decides a sky. */
export interface Outlook {
  readonly hour: number;
  readonly weather: Weather;
  readonly wind: WindChoice;
  /** In metres: how far the wind has carried the clouds. */
  readonly drift: number;
}

/** In seconds. */
const BLEND = 1.6;
/** In 1/s, and in hours. The hour closes its gap at this rate, which keeps up with a slider, and no slower than the second. */
const HOUR = { rate: 3.5, slowest: 0.15 } as const;

const wrapped = (hour: number): number => MathUtils.euclideanModulo(hour, 24);

function climateOf({ weather, wind }: Pick<Sky, 'weather' | 'wind'>): Climate {
  return { ...CLIMATES[weather], wind };
}

function between(from: Climate, to: Climate, share: number): Climate {
  if (share === 1) return to;
  const mixed = { ...to };
  for (const name of Object.keys(to) as (keyof Climate)[]) mixed[name] = MathUtils.lerp(from[name], to[name], share);
  return mixed;
}

export class SkyKeeper {
  sky!: Sky;
  /** The picture is waiting for a shader, and would miss the blend. */
  isHeld = false;
  /** In hours since the hour was last set. */
  private passed = 0;
  private change!: { readonly from: Climate; readonly to: Climate; share: number };

  /** `photo` gives the outlook of the photo that is being taken, if one is. */
  constructor(
    private readonly store: { readonly current: Settings },
    private readonly flow: { readonly scene: Scene },
    private readonly photo: () => Outlook | undefined,
  ) {
    this.arrive();
  }

  /** The flight's, which a photo begins from. */
  get outlook(): Outlook {
    const { hour, weather, wind } = this.store.current;
    const { air, hasOwnAir, subject, stage } = this.flow.scene;
    if (stage) return { hour: stage.hour, weather: stage.weather, wind: air.wind, drift: blownIn(air) };
    const now = this.passed > 0 ? wrapped(hour + this.passed) : hour;
    // A glider's pilot reads the clouds, so they must be those of the air that is felt.
    const felt = air.cumulus ? 'fair' : 'clear';
    const seen = hasOwnAir && subject.craft.soars ? felt : weather;
    return {
      hour: now,
      weather: seen,
      wind: hasOwnAir ? air.wind : wind,
      drift: blownIn(air),
    };
  }

  /** The hour is the setting's again. */
  setBack(): void {
    this.passed = 0;
  }

  /** Ends any blend at once. */
  arrive(): void {
    const { wanted } = this;
    const climate = climateOf(wanted);
    this.sky = { ...wanted, climate };
    this.change = { from: climate, to: climate, share: 1 };
  }

  /** A blend goes on behind a menu, but the day passes only in flight. */
  advance(elapsed: number, isFlying: boolean): void {
    const dt = this.isHeld ? 0 : elapsed;
    const passing = isFlying ? (dt * this.store.current.timeSpeed) / 3600 : 0;
    this.passed += passing;
    const { wanted, sky } = this;
    if (wanted.weather !== sky.weather || wanted.wind !== sky.wind)
      this.change = { from: sky.climate, to: climateOf(wanted), share: 0 };
    this.change.share = Math.min(1, this.change.share + dt / BLEND);
    const climate = between(this.change.from, this.change.to, ease(this.change.share));

    const onCourse = MathUtils.clamp(wanted.onCourse, sky.onCourse - dt / BLEND, sky.onCourse + dt / BLEND);
    const gap = wrapped(wanted.hour - sky.hour + 12) - 12;
    const step = passing + Math.abs(gap) * (1 - Math.exp(-HOUR.rate * dt)) + HOUR.slowest * dt;
    const hour = Math.abs(gap) <= step ? wanted.hour : wrapped(sky.hour + Math.sign(gap) * step);
    this.sky = { hour, weather: wanted.weather, wind: wanted.wind, climate, blown: wanted.blown, onCourse };
  }

  private get wanted(): Omit<Sky, 'climate'> {
    const photo = this.photo();
    const { hour, weather, wind, drift } = photo ?? this.outlook;
    const onCourse = Number(this.flow.scene.hasOwnAir && !photo);
    return { hour, weather, wind: windIn(weather, wind), blown: drift, onCourse };
  }
}
