// The yardstick: 20,000 boxes, 45 m apart, as one merged Lambert mesh, seen from 90 m up with a 70° view.
// It imports three's source, because the build drops the stock shaders from three's bundle.

import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import {
  BoxGeometry,
  Color,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three/src/Three.js';
import { Random } from '../../src/world/random';

const COUNT = 20_000;
const SIDE = Math.ceil(Math.sqrt(COUNT));
const random = new Random(1);
const boxes = Array.from({ length: COUNT }, (_, i) => {
  const height = 15 + 120 * random.next() ** 3;
  const [x, z] = [i % SIDE, Math.floor(i / SIDE)].map((index) => 45 * (index - SIDE / 2 + 0.5));
  return new BoxGeometry(28, height, 28).translate(x, height / 2, z);
});

const scene = new Scene();
scene.background = new Color(0xaaccee);
const sun = new DirectionalLight(0xffffff, 2);
sun.position.set(1, 2, 1);
scene.add(sun, new HemisphereLight(), new Mesh(mergeGeometries(boxes), new MeshLambertMaterial()));
const camera = new PerspectiveCamera(70, innerWidth / innerHeight, 1, 10_000);
camera.position.y = 90;
const renderer = new WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
renderer.setAnimationLoop(() => renderer.render(scene, camera));
