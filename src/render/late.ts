// What is drawn only once the game can be played.
import type { Vector3 } from 'three';
import { Airfields } from './airfield/airfields';
import { addProps } from './course/props';
import { addEffects } from './effects/effects';
import { addFinds } from './finds';
import { Grain } from './grain/grain';
import { Life } from './life/life';
import { addSection } from './section';
import type { Stage } from './stage';
import type { Uniforms } from './uniforms';
import { addWeather } from './weather/effects';

export type { Cabin } from './cockpit/cabin';
export { Cabins } from './cockpit/cabins';
export { Airfields, addEffects, addFinds, addProps, addSection, addWeather, Grain, Life };

const ADDERS = { addWeather, addEffects, addFinds, addProps, addSection };
type Late = typeof ADDERS & { life: Life; grain: Grain; airfields: Airfields };

export function load(stage: Stage, uniforms: Uniforms, origin: Vector3): Late {
  const [life, grain, airfields] = [new Life(), new Grain(stage, uniforms, origin), new Airfields(uniforms, origin)];
  return { life, grain, airfields, ...ADDERS };
}
