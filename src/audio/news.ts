// What free flight notices, as notes.
import type { News } from '../app/exploring/roam';
import { bonusChime, FAULT, GO, gateChime } from './chimes';
import { type Note, phrase } from './music/phrase';

/** A feat is a gate's bell, a little softer, so a chain climbs the same scale. */
const FEAT_SHARE = 0.7;

const PLACE = phrase('glass', 0.05, 0.2, 'E5');
const FIRST_SIGHT = [
  ...phrase('glass', 0.1, 0.16, 'A4 E5 B5 . C#6'),
  ...phrase('flute', 0.035, 0.16, 'A3+E4 - - - - -'),
];
const CUBE = [...phrase('bell', 0.17, 0.045, 'E5 A5 C#6 E6 A6'), ...phrase('glass', 0.08, 0.045, '. . . . . A5+E6')];
const EVERY_CUBE = [...CUBE, ...phrase('horn', 0.07, 0.12, '. . . A3+E4 - D3+F#4 - A2+E4+A4+C#5 - - - - - - -')];
const BANKED = phrase('harp', 0.14, 0.07, 'E5 A5');

export function notesForNews(news: News): readonly Note[] {
  switch (news.type) {
    case 'feat':
      // A cube has its own.
      if (news.feat.kind === 'cube') return [];
      return gateChime(news.count - 1).map((note) => ({ ...note, level: FEAT_SHARE * note.level }));
    case 'cube':
      return news.count === news.total ? EVERY_CUBE : CUBE;
    case 'place':
      return news.isFirst ? FIRST_SIGHT : PLACE;
    case 'gate':
      return GO;
    case 'chain':
      if (news.outcome === 'lost') return FAULT;
      return news.isBest ? [...BANKED, ...bonusChime(4).map((note) => ({ ...note, at: note.at + 0.2 }))] : BANKED;
  }
}
