import type { Outing } from '../game/game';
import { hasCourses } from '../game/modes/modes';

const OF_A_PHOTO = ['camera', 'subject', 'projection', 'size', 'clock'];
const OF_A_START = ['at', 'heading', 'pitch'];

/** Where a challenge came from: a link's fragment, or a run as its file held it. */
export interface Source {
  readonly fragment?: string;
  readonly file?: object;
}

/** The address bar. What a link said of anything but the outing is left as it is. */
export class Address {
  /** As last written. A file's run is kept with the history's entry, where a reload finds it. */
  source?: Source;
  namesPhoto = new URLSearchParams(location.search).has('camera');

  write({ city, mode, course }: Outing, source?: Source, isNewCity = false): void {
    const address = new URL(location.href);
    const query = address.searchParams;
    for (const name of ['mode', 'course', ...OF_A_PHOTO, ...(isNewCity ? OF_A_START : [])]) query.delete(name);
    if (isNewCity) query.set('city', city.name);
    if (mode !== 'free') query.set('mode', mode);
    if (hasCourses(mode)) query.set('course', String(course));
    this.namesPhoto = false;
    this.source = source;
    address.hash = source?.fragment ?? '';
    history.replaceState(source?.file ?? null, '', address);
  }
}
