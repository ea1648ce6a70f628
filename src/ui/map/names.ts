// The names on the full map.
import type { Guide } from '../../app/exploring/guide';
import { around, holds, middleX, middleZ, type Rect } from '../../world/bounds';
import type { City } from '../../world/city';
import { oncePer } from '../../world/memo';
import { isDistrict, type Nameable, placeName } from '../../world/place-names';
import type { Shown } from './base-map';
import { type Chart, COLOURS, sightsOf } from './chart';
import { layOut } from './label-layout';

/** `size` is in the map's own text size, `gap` in its symbols' size, and `within` the widest map, in metres, that has it. */
const STYLES = {
  city: { rank: 0, font: '600', size: 1.45, gap: 0, colour: COLOURS.text, within: Infinity },
  town: { rank: 1, font: '600', size: 1.05, gap: 0, colour: COLOURS.text, within: Infinity },
  race: { rank: 2, font: '600', size: 0.9, gap: 1.6, colour: COLOURS.gate, within: 12_000 },
  airfield: { rank: 2, font: '500', size: 0.9, gap: 1.2, colour: '#a9e6ff', within: Infinity },
  sight: { rank: 3, font: '500', size: 0.9, gap: 1.3, colour: '#ffe2ae', within: 16_000 },
  village: { rank: 4, font: '400', size: 0.85, gap: 0.9, colour: '#dfe4ee', within: Infinity },
  landmark: { rank: 5, font: '400', size: 0.85, gap: 1.3, colour: '#ffe2ae', within: Infinity },
  district: { rank: 6, font: '400', size: 0.9, gap: 0.1, colour: '#b9c4da', within: 7000 },
} as const;
/** In letters. A player's name for the home city may be far longer. */
const LONGEST = 28;

interface Entry extends Pick<Nameable, 'x' | 'z'> {
  readonly text: string;
  readonly style: (typeof STYLES)[keyof typeof STYLES];
}

/** The map is painted in each frame of a pan, and a name takes a search of its region. */
const namesIn = oncePer<City, WeakMap<Nameable, string>>(() => new WeakMap());

function nameOf(city: City, place: Nameable): string {
  const names = namesIn(city);
  const name = names.get(place) ?? placeName(city, place);
  names.set(place, name);
  return name;
}

function entriesOf(city: City, shown: Shown, guide?: Guide): Entry[] {
  const places = shown.features.flatMap(({ places, districts, airfields }): Nameable[] => [
    ...places,
    ...districts,
    ...airfields,
  ]);
  const isStyled = (kind: string): kind is keyof typeof STYLES => kind in STYLES;
  const styleOf = ({ kind }: Nameable): Entry['style'] => {
    if (isDistrict(kind)) return STYLES.district;
    return STYLES[isStyled(kind) ? kind : 'sight'];
  };
  const entryOf = (place: Nameable, style = styleOf(place)): Entry => ({
    ...place,
    text: nameOf(city, place),
    style,
  });
  const races = (guide?.roam?.finds.gates ?? []).map(({ position: [x, , z], course }) => ({
    ...{ x, z },
    text: `Race: ${guide?.raceName({ course })}`,
    style: STYLES.race,
  }));
  const inTowns = sightsOf(shown).inTowns.map((landmark) => entryOf(landmark, STYLES.landmark));
  // The order must not depend on where the map is looking, or names would trade places as it pans.
  return [...places.map((place) => entryOf(place)), ...races, ...inTowns].sort(
    (a, b) => a.style.rank - b.style.rank || a.x - b.x,
  );
}

function shortened(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join('')}…` : text;
}

/** `covered` is where panels and the craft's arrow lie over the map, in its pixels. */
export function drawNames(chart: Chart, city: City, shown: Shown, covered: readonly Rect[], guide?: Guide): void {
  const { pen, textSize, unit, across } = chart;
  const page = { minX: 0, minZ: 0, maxX: pen.canvas.width, maxZ: pen.canvas.height };
  const labels = entriesOf(city, shown, guide).flatMap(({ text: whole, style, ...place }) => {
    const { x, y: z } = chart.pixelOf(place);
    if (across > style.within || !holds(page, x, z)) return [];
    const text = shortened(whole);
    const font = `${style.font} ${style.size * textSize}px "Outfit Variable", sans-serif`;
    pen.font = font;
    const [width, height] = [pen.measureText(text).width + unit, 1.2 * style.size * textSize];
    return { x, z, width, height, gap: style.gap * unit, text, font, colour: style.colour };
  });
  const { afield, inTowns } = sightsOf(shown);
  const { gates = [], taken = [] } = guide?.roam?.finds ?? {};
  const finds = [...gates.map(({ position: [x, , z] }) => ({ x, z })), ...taken.map(({ position }) => position)];
  const symbols = [...afield, ...inTowns, ...finds]
    .map((sight) => chart.pixelOf(sight))
    .map(({ x, y }) => around(x, y, 0.8 * unit));
  // A city is named whatever symbols lie under its name.
  const [first, rest] = [labels.filter(({ gap }) => gap === 0), labels.filter(({ gap }) => gap > 0)];
  const clear = layOut(first, page, [...covered, ...symbols]);
  const crowded = layOut(
    first.filter((label) => !clear.has(label)),
    page,
    [...covered, ...clear.values()],
  );
  const others = layOut(rest, page, [...covered, ...symbols, ...clear.values(), ...crowded.values()]);
  Object.assign(pen, {
    textAlign: 'center',
    textBaseline: 'middle',
    strokeStyle: COLOURS.outline,
    lineWidth: 0.6 * unit,
  });
  for (const [{ text, font, colour }, box] of [...clear, ...crowded, ...others]) {
    Object.assign(pen, { font, fillStyle: colour });
    pen.strokeText(text, middleX(box), middleZ(box));
    pen.fillText(text, middleX(box), middleZ(box));
  }
}
