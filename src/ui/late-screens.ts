// The screens that no first flight needs, the minimap and what helps with a landing. They are fetched once the game can be played.

import { Cities } from './cities/cities';
import { MapScreen } from './map/map-screen';
import { PhotoScreen, SavingPhoto } from './photo/photo-screen';
import { Epilogue } from './screens/epilogue';
import { Lessons } from './screens/lessons';
import { Question } from './screens/question';
import { RecordsScreen } from './screens/records';
import { SettingsScreen } from './settings/settings';
import { WizardScreen } from './settings/wizard-screen';

export { Debrief, PassingDebrief } from './debrief/debrief';
export { GoggleMarks } from './hud/goggle-marks';
export { Goggles } from './hud/goggles';
export { LandingWords, PathMarks } from './hud/landing-cues';
export { Minimap } from './map/minimap';
export { InspectorPanel } from './photo/inspector';

export const LATE = {
  map: MapScreen,
  photo: PhotoScreen,
  savingPhoto: SavingPhoto,
  cities: Cities,
  epilogue: Epilogue,
  lessons: Lessons,
  question: Question,
  records: RecordsScreen,
  settings: SettingsScreen,
  wizard: WizardScreen,
};
