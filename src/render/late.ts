// What is drawn only once the game can be played.
export { Airfields } from './airfield/airfields';
export type { Cabin } from './cockpit/cabin';
export { Cabins } from './cockpit/cabins';
export { addProps } from './course/props';
export { addEffects } from './effects/effects';
export { addFinds } from './finds';
export { Grain } from './grain/grain';
export { Life } from './life/life';
export { addSection } from './section';
export { addWeather } from './weather/effects';
