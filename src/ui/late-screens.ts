// The screens that no first flight needs, and the minimap. They are fetched once the game can be played.

import { Cities } from './cities/cities';
import { MapScreen } from './map/map-screen';
import { PhotoScreen, SavingPhoto } from './photo/photo-screen';
import { RecordsScreen } from './screens/records';
import { SettingsScreen } from './settings/settings';
import { WizardScreen } from './settings/wizard-screen';

export { GoggleMarks } from './hud/goggle-marks';
export { Goggles } from './hud/goggles';
export { Minimap } from './map/minimap';
export { InspectorPanel } from './photo/inspector';

export const LATE = {
  map: MapScreen,
  photo: PhotoScreen,
  savingPhoto: SavingPhoto,
  cities: Cities,
  records: RecordsScreen,
  settings: SettingsScreen,
  wizard: WizardScreen,
};
