import type { JSX } from 'preact';
import { capitalised } from '../../app/wording';
import { LANDS, type Land } from '../../world/lands';
import { Scenery } from '../pictures/scenery';
import { Cards } from './cards';

const LINES: Record<Land, string> = {
  river: 'A flat city without end',
  coast: 'A bay, cliffs and open sea',
  hills: 'Terraces and viaducts',
  islands: 'Towns on rocks at sea',
  canyon: 'Red mesas and arches',
  alps: 'A lake under snowy peaks',
};

export function LandPicker(props: { value: Land; onChange: (land: Land) => void }): JSX.Element {
  const cards = LANDS.map((land) => ({
    value: land,
    name: capitalised(land),
    line: LINES[land],
    picture: <Scenery land={land} />,
  }));
  return <Cards label="Land" cards={cards} {...props} />;
}
