// What is drawn only once the game can be played.
export { Life } from './life/life';
export { addWeather } from './weather/effects';
