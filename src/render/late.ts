// What is drawn only once the game can be played.
export { RunwayLights } from './airfield/lights';
export { addLandingLight } from './effects/landing-light';
export { Life } from './life/life';
export { addWeather } from './weather/effects';
