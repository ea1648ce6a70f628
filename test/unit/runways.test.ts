import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { craftNamed } from '../../src/crafts/catalogue';
import { addLandingLight } from '../../src/render/airfield/landing-light';
import { catcherAt } from '../../src/render/craft-shadow';
import { Sprites } from '../../src/render/sprites';
import { groundMesh } from '../../src/render/tiles/ground-mesh';
import { Uniforms } from '../../src/render/uniforms';
import { findStart } from '../../src/sim/start';
import { middleX, middleZ } from '../../src/world/bounds';
import { chunkIndex } from '../../src/world/chunk';
import { City } from '../../src/world/city';
import { DEFAULT_CITY } from '../../src/world/name';
import { lightsOf } from '../../src/world/runway-lights';
import { box, worldOf } from '../support/flying';

const [river, alps] = ['river', 'alps'].map((land) => new City(DEFAULT_CITY, land));

describe.each([
  ['the river’s airfield', river, river.geography.airfield(0)],
  ['the alps’ strip', alps, alps.geography.strip(0)],
])('at %s', (_, city, field) => {
  const { runway } = field;
  const lights = lightsOf(field, (x, z) => city.groundAt(x, z));

  test.each([
    ['09', 1, runway.minX],
    ['27', -1, runway.maxX],
  ])('a pilot landing on %s meets approach lights, green, white, amber and red in turn', (_, way, threshold) => {
    const seen = (kind) => lights.filter((light) => light.kind === kind && light.facing === -way);
    const span = (kind) => {
      const past = seen(kind).map(({ x }) => way * (x - threshold) + 0);
      return [Math.min(...past), Math.max(...past)];
    };
    const length = runway.maxX - runway.minX;
    expect(['approach', 'threshold', 'edge', 'caution', 'end'].map(span)).toEqual([
      [-600, -30],
      [0, 0],
      [40, 0.75 * length - 40],
      [0.75 * length, length - 40],
      [length, length],
    ]);
    const flashes = seen('flash').sort((a, b) => a.setting - b.setting);
    expect([flashes[0], flashes.at(-1)].map(({ x }) => way * (x - threshold))).toEqual([-600, -30]);
    // From the pilot's far left, in toward the runway.
    const glide = seen('glide').sort((a, b) => way * (a.z - b.z));
    expect(glide.map(({ setting }) => setting)).toEqual([2.5, 2.83, 3.17, 3.5]);
    expect(way * (glide[3].z - middleZ(runway))).toBeLessThan(-24);
  });

  test('no light is buried, and no approach light reaches the glide path', () => {
    expect(lights.filter(({ x, y, z }) => y <= city.groundAt(x, z))).toEqual([]);
    const pathAt = (x) => runway.level + (Math.max(runway.minX - x, x - runway.maxX) + 200) * Math.tan(Math.PI / 60);
    expect(lights.filter(({ kind, x, y }) => kind === 'approach' && y > pathAt(x) - 5)).toEqual([]);
  });
});

test('an airfield’s ground and the roads around it cover its chunk once', () => {
  const { geography } = river;
  const { grounds } = geography.airfield(0);
  const chunk = geography.chunk(chunkIndex(grounds.minX), chunkIndex(grounds.minZ));
  const areaOf = (layer) => {
    const { position } = groundMesh(geography, [chunk], new Vector3(middleX(grounds), 0, 0), layer).vertices;
    let area = 0;
    for (let i = 0; i < position.length; i += 16)
      area += Math.round(position[i + 8] - position[i]) * Math.round(position[i + 2] - position[i + 10]);
    return area;
  };
  expect(areaOf('ground')).toBeGreaterThan(0);
  expect(areaOf('ground') + areaOf('airfield')).toBe(512 * 512);
});

test('a landing light points ahead and down, and is off by day, high up, and on a craft that has none', () => {
  const beamOf = (name, night, height) => {
    const craft = craftNamed(name);
    const { pose } = findStart(river, craft, 'air', { at: { x: 0, y: height, z: 2304 }, heading: Math.PI / 2 });
    const [uniforms, origin] = [new Uniforms(), new Vector3()];
    uniforms.uBeamFrom.value.w = 1;
    const picture = { subject: { craft, figure: { pose } }, side: 'inside', city: river };
    addLandingLight({ sprites: new Sprites(origin), eye: pose.position, night }, picture, uniforms, origin);
    return { isOn: uniforms.uBeamFrom.value.w > 0, way: uniforms.uBeamWay.value };
  };
  const { isOn, way } = beamOf('trainer', 1, 20);
  expect([isOn, way.x > 0.95, way.y < 0]).toEqual([true, true, true]);
  const others = [beamOf('trainer', 0, 20), beamOf('trainer', 1, 900), beamOf('flyer', 1, 20)];
  expect(others.map((beam) => beam.isOn)).toEqual([false, false, false]);
});

test('a craft’s shadow crosses the seam between two decks, and stops where the next is lower', () => {
  const decks = worldOf(box(-10, 0, -5, 0, 50, 5), box(0, 40, -5, 12, 50, 5), box(12, 0, -5, 30, 48, 5));
  const { min, max } = catcherAt(decks, new Vector3(-1, 50, 0), new Vector3(0, 1, 0));
  expect([min.x, max.x, max.y]).toEqual([-10, 12, 50]);
});
