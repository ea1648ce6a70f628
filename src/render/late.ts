// What is drawn only once the game can be played.

export { Cabin } from './cockpit/cabin';
export { Life } from './life/life';
export { addWeather } from './weather/effects';
