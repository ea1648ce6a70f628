// What places are called. Each land has its own sound, and a name follows from the city and the place alone.
import { around, middleX, middleZ } from './bounds';
import type { LandmarkKind, Runway } from './chunk';
import type { City } from './city';
import { DISTRICT_SQUARE, type NamedDistrict } from './districts/named';
import type { Place } from './geography';
import type { Land } from './lands';
import { hash, hashText } from './random';
import { REGION, regionIndex } from './terrain/land-plan';

/** A word is one of each of `parts`, in order. In a form, `*` stands for the word. */
interface Language {
  readonly parts: readonly (readonly string[])[];
  readonly forms: Readonly<Record<'city' | 'town' | 'village', readonly string[]>>;
}

/** Each list is parted by commas. */
function language(parts: readonly string[], city: string, town: string, village: string): Language {
  const list = (text: string): string[] => text.split(',');
  return { parts: parts.map(list), forms: { city: list(city), town: list(town), village: list(village) } };
}

const LANGUAGES: Record<Land, Language> = {
  river: language(
    [
      'Alder,Ash,Barrow,Black,Bram,Chal,Clerken,Cold,Copper,Dun,Elm,Fair,Farring,Green,Hather,Hol,Iron,Kings,Lang,Mill,Oak,Queens,Raven,Red,Salt,Silver,Stan,Thorn,Wal,White',
      'bank,borough,bourne,bridge,brook,bury,chapel,court,croft,field,ford,gate,ham,hithe,minster,stead,ton,well,wick',
    ],
    '*,*,*,*,*,* Cross,Old *,New *,* Park',
    '*',
    '*',
  ),
  coast: language(
    [
      'Al,Ara,Bel,Cal,Cama,Cor,Es,Flo,Gua,Ipa,Ita,Jaca,Lu,Mara,Mira,Nova,Oli,Pal,Para,Ri,Sal,Tra,Uba,Ver',
      'b,c,d,m,n,t,v',
      'ada,al,ana,eira,ela,ema,ia,inha,osa,ura',
    ],
    '*,Porto *,Santa *',
    '*,Vila *,* Nova,Santa *',
    '*,*,* Velha,Vale *,Monte *',
  ),
  hills: language(
    [
      'Ar,Bel,Cal,Cer,Cor,Fie,Gal,Lu,Mon,Mor,Or,Pan,Pie,Ra,Sar,Sor,Tal,Tor,Val,Ver,Vol',
      'c,d,s,t,v,z',
      'ano,aia,ello,enza,erra,etto,ina,ole,ona,orno',
    ],
    '*,*,Gran *',
    '*,Castel *,Borgo *,Rocca *',
    '*,*,Poggio *,Pieve *,Colle *',
  ),
  islands: language(
    [
      'Amo,Anti,Do,Ele,Fo,Ga,Hy,Ika,Io,Ka,Kaly,Ky,Le,Mi,My,Na,Pa,Si,Ski,The,Ti,Za',
      'd,k,l,m,n,ph,r,th,x',
      'aki,andros,ara,era,ia,ini,issa,onos,os,oussa',
    ],
    '*,*,Nea *',
    '*,Agia *,Mega *,Nea *',
    '*,*,Ano *,Kato *,Mikro *',
  ),
  canyon: language(
    [
      'Amber,Antler,Bitter,Buzzard,Cedar,Cinder,Copper,Coyote,Dry,Eagle,Ember,Flint,Ghost,Hawk,Juniper,Lizard,Lone,Mesquite,Mustang,Ochre,Painted,Raven,Red,Rust,Sage,Salt,Silver,Sun,Thunder,Yucca',
      ' Bluff, Butte, Creek, Draw, Flat, Fork, Gap, Gulch, Mesa, Pass, Ridge, Rim, Rock, Spur, Wash, Wells',
    ],
    '*,* City',
    '*,Fort *,* Junction',
    '*,*,* Ranch,* Camp,Old *,* Mine',
  ),
  alps: language(
    [
      'Adel,Alp,Ander,Brien,Eben,Engel,Falken,Gams,Grindel,Hasel,Hoch,Kander,Lauter,Linden,Maien,Meir,Rosen,Saan,Schwarz,Silber,Sonnen,Stein,Tannen,Wasser,Weiss,Wengen,Wilder,Zer',
      'ach,au,bach,berg,boden,bruck,brunnen,dorf,egg,feld,horn,ingen,matt,ried,see,stein,tal,wald,wil',
    ],
    '*,*,Bad *',
    '*,Bad *,Markt *',
    '*,*,*,*,Ober *,Unter *,Klein *',
  ),
};

const LANDMARK_TITLES: Record<LandmarkKind, string> = {
  spire: 'Spire',
  greatArch: 'Great Arch',
  sponge: 'Sponge',
  comb: 'Comb',
  ziggurat: 'Ziggurat',
  stadium: 'Stadium',
  needle: 'Needle',
  stack: 'Stack',
  cathedral: 'Cathedral',
  suspensionBridge: 'Bridge',
  harpBridge: 'Bridge',
  archBridge: 'Bridge',
  arcade: 'Viaduct',
  lighthouse: 'Light',
  colossus: 'Colossus',
  citadel: 'Citadel',
  castle: 'Castle',
  pagoda: 'Pagoda',
  cableCar: 'Cable Car',
  rockArch: 'Arch',
  aqueduct: 'Aqueduct',
  dam: 'Dam',
  windFarm: 'Wind Farm',
};

const DISTRICT_FORMS: Record<NamedDistrict['kind'], readonly string[]> = {
  harbour: ['* Docks', '* Wharf', '* Quays', '* Basin'],
  oldTown: ['Old *', '* Market', '* Lanes', '* Close'],
  park: ['* Park', '* Gardens', '* Common', '* Green'],
  midrise: ['*', '*', '* Square', '* Rise'],
};
/** In squares, each way. No two districts within this share a word. */
const DISTRICTS_APART = 16;

export interface Nameable extends Pick<Place, 'x' | 'z'> {
  readonly kind: Place['kind'] | NamedDistrict['kind'] | 'airfield';
}

export function airfieldOf(runway: Runway): Nameable {
  return { kind: 'airfield', x: middleX(runway), z: middleZ(runway) };
}

export const isDistrict = (kind: Nameable['kind']): kind is NamedDistrict['kind'] => kind in DISTRICT_FORMS;

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** Counting through a land's words in steps of this meets every one before any comes again, and none is like the last. */
function strideOf({ parts }: Language): number {
  const count = parts.reduce((product, { length }) => product * length, 1);
  let stride = Math.round(0.618 * count);
  while (commonFactor(stride, count) > 1) stride++;
  return stride;
}

function wordOf({ parts }: Language, number: number): string {
  let left = number;
  let word = '';
  for (const choices of parts) {
    word += choices[left % choices.length];
    left = Math.floor(left / choices.length);
  }
  return word;
}

/** No two of the places that a region lists share a word. The home city has the name that the player gave it. */
export function placeName({ name, land, geography }: City, { kind, x, z }: Nameable): string {
  const home = geography.downtownNear(0, 0);
  if (kind === 'city' && x === home.x && z === home.z) return name;
  const own = LANGUAGES[land];
  const seed = hashText(land, geography.character.seeds.chunks);
  const draw = hash(seed + 1, Math.round(x), Math.round(z));
  const formed = (forms: readonly string[], word: string): string => forms[draw % forms.length].replace('*', word);
  if (isDistrict(kind)) {
    const [across, down] = [x, z].map((along) => Math.floor(along / DISTRICT_SQUARE) & (DISTRICTS_APART - 1));
    return formed(DISTRICT_FORMS[kind], wordOf(own, hash(seed, 2) + strideOf(own) * (across + DISTRICTS_APART * down)));
  }
  const [column, row] = [regionIndex(x), regionIndex(z)];
  const places = geography.placesIn(around(column * REGION, row * REGION, REGION / 2));
  const index = places.findIndex((place) => place.kind === kind && place.x === x && place.z === z);
  const word = wordOf(own, index < 0 ? draw : hash(seed, column, row) + strideOf(own) * index);
  if (kind === 'city' || kind === 'town' || kind === 'village') return formed(own.forms[kind], word);
  return `${word} ${kind === 'airfield' ? 'Airfield' : LANDMARK_TITLES[kind]}`;
}
