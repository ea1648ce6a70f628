// The screens that no first flight needs. They are fetched once the game can be played.
export { MapScreen } from './map/map-screen';
export { InspectorPanel } from './photo/inspector';
export { PhotoScreen } from './photo/photo-screen';
export { Cities } from './screens/cities';
export { RecordsScreen } from './screens/records';
export { SettingsScreen } from './settings/settings';
export { WizardScreen } from './settings/wizard-screen';
