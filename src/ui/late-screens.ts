// The screens that no first flight needs, and the whole HUD. They are fetched once the game can be played.

// These come first, since the other styles build on them.
import './hud/scoreboard.css';
import './hud/lesson.css';
import './hud/pointers.css';
import './hud/panel.css';
import './settings/fields.css';
import './screens/screens.css';
import './chooser/cards.css';
import { Briefing } from './career/briefing';
import { CareerScreen } from './career/career';
import { Chooser } from './chooser/chooser';
import { Cities } from './cities/cities';
import { Hud } from './hud/hud';
import { MapScreen } from './map/map-screen';
import { PhotoScreen, SavingPhoto } from './photo/photo-screen';
import { Epilogue } from './screens/epilogue';
import { Help } from './screens/help';
import { Lessons } from './screens/lessons';
import { LogbookScreen } from './screens/logbook';
import { Confirm, Pause } from './screens/pause';
import { Question } from './screens/question';
import { RecordsScreen } from './screens/records';
import { ReplayBar } from './screens/replay';
import { Results } from './screens/results';
import { SettingsScreen } from './settings/settings';
import { WizardScreen } from './settings/wizard-screen';

export { InspectorPanel } from './photo/inspector';

export const LATE = {
  flight: Hud,
  chooser: Chooser,
  career: CareerScreen,
  briefing: Briefing,
  pause: Pause,
  confirm: Confirm,
  map: MapScreen,
  photo: PhotoScreen,
  savingPhoto: SavingPhoto,
  cities: Cities,
  epilogue: Epilogue,
  help: Help,
  replay: ReplayBar,
  results: Results,
  lessons: Lessons,
  logbook: LogbookScreen,
  question: Question,
  records: RecordsScreen,
  settings: SettingsScreen,
  wizard: WizardScreen,
};
