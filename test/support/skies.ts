import { CLIMATES } from '../../src/world/weather/weathers';

/** A weather that has settled, with its own wind and with its clouds where they start. */
export const skyOf = (weather, hour = 12) => ({ hour, weather, climate: CLIMATES[weather], blown: 0, onCourse: 0 });
