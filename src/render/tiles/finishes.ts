import type { Lamp, Roof, Surface, Wall } from '../../world/chunk';

// The shaders get each list as numbered constants: CURTAIN, RUNWAY, LAMP_BEACON and so on.

/** Those with windows come first. */
export const FINISHES: readonly (Wall | Exclude<Roof, 'bare' | 'tiles'>)[] = [
  'curtain',
  'ribbon',
  'punched',
  'piers',
  'house',
  'plain',
  'ribbed',
  'leaves',
  'sign',
  'lit',
  'gravel',
  'garden',
  'pad',
  'road',
];

export const SURFACES: readonly Surface[] = ['paving', 'cobbles', 'grass', 'yard', 'field', 'taxiway', 'runway'];
export const LAMPS: readonly Lamp['kind'][] = ['street', 'beacon', 'flood', 'pad'];
