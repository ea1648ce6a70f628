// What the page's tags and the app's manifest both say.
export const DESCRIPTION = 'Fly, race and photograph endless lands and cities of cubes, in your browser.';
export const INK = '#0c1220';
