// Unpacks one corner of a box's face.
#include "faces"
#include "facade-style"

uniform float uBoxRange;
// The corner; and its face, plus eight times the height of the ground that it stands on.
in vec4 position;
// The middle of the box's underside, and its size.
in vec4 anchor;
// The face's width and height, the canyon's depth, which is negative off the street, and the variant.
in vec4 extent;
// With the finish in alpha.
in vec4 colour;

struct Corner {
  vec3 world;
  // How far it is drawn above `world`, to stand on the land as that is drawn.
  float lift;
  // Of its ground. Off the street, this is far enough down that no street shades or lights it.
  float level;
  vec3 normal;
  float finish;
  // The face's size, and the place on it, in metres.
  vec2 size;
  vec2 place;
  // Three numbers in 0..1 that belong to the building.
  vec3 vary;
  Style style;
  vec3 paint;
  vec3 albedo;
  vec3 glassTint;
};

vec3 albedoOf(float finish, vec3 paint, vec3 vary) {
  if (finish == CURTAIN) return mix(0.45 * paint, vec3(0.6), 0.75 * step(0.55, vary.z));
  if (finish == GRAVEL) return mix(paint, vec3(0.5, 0.48, 0.46), 0.65) * (0.5 + 0.6 * vary.y);
  if (finish == GARDEN) return vec3(0.15, 0.25, 0.07);
  if (finish == PAD) return vec3(0.2, 0.26, 0.25);
  if (finish == ROAD) return vec3(0.12, 0.123, 0.135);
  return paint * (0.76 + 0.12 * vary.x);
}

float faceOf() {
  return mod(position.w, 8.0);
}

Corner unpack(vec3 eye) {
  vec3 foot = modelMatrix[3].xyz + anchor.xyz * GRAIN;
  vec3 world = modelMatrix[3].xyz + position.xyz * GRAIN;
  // A box shrinks away before the tile that holds it gives way to a coarser one, so nothing pops.
  float gone = saturate(5.0 * distance(foot, eye) / (LEAST_RANGE + anchor.w * GRAIN * uBoxRange) - 4.0);
  float sunk = saturate((distance(foot.xz, eye.xz) / uViewDistance - SUNK_FROM) / (1.0 - SUNK_FROM));
  float level = floor(position.w / 8.0);
  world = mix(world, foot, max(gone, floor(sunk)));
  world.y = mix(world.y, level, sunk);
  float lift = 0.0;
  vOpenSky = vec2(1.0, cloudLight(world));
  #ifdef RELIEF
    Lod lod = lodAt(foot.xz, foot.xz);
    vec2 heights = steppedHeights(lod);
    lift = is(extent.z, RIDING) * (max(heights.x, 0.0) - level - sinkage(foot.xz));
    vOpenSky.x = overShade(world.y + lift, heights.y, lod);
  #endif
  vec2 size = extent.xy * GRAIN;
  vec3 vary = fract(extent.w * vec3(0.618034, 0.754878, 0.569840));
  vec3 paint = linear(colour.rgb);
  // A ramp's risers are lit as if level, so that its steps read as one road.
  vec3 normal = colour.a == ROAD ? vec3(0.0, 1.0, 0.0) : faceNormal(faceOf());
  // Roads and pads are kept half clear of snow.
  float snow = uSnow * max(normal.y, 0.0) * (colour.a == ROAD || colour.a == PAD ? 0.35 : 1.0);
  vec3 albedo = mix(albedoOf(colour.a, paint, vary) * (1.0 - 0.22 * uWet), SNOW, snow);
  return Corner(
    world, lift, extent.z < 0.0 ? level - 300.0 : level, normal, colour.a,
    size, size * faceCorner(),
    vary, styleOf(colour.a, vary), paint, albedo,
    colour.a == CURTAIN ? 0.08 + 1.35 * paint : vec3(0.62, 0.78, 0.9));
}

// Where in the window texture this face's first window lies.
vec2 firstWindow() {
  return (extent.w + 37.0 * faceOf()) * vec2(29.0, 11.0);
}

// Light that the face gives off, and how cool its windows are.
vec4 emittedBy(Corner corner) {
  // Lit boxes keep their form by a fixed shading, and the pale ones under a roof are lamps that burn by day too.
  float form = 0.42 + 0.22 * dot(corner.normal, vec3(0.5, -0.8, 0.9));
  float isOn = max(uNight, -3.0 * corner.normal.y * corner.paint.g);
  float lit = form * isOn * min(1.0 + 4.0 * corner.paint.b, 2.0);
  float strength = is(corner.finish, LIT) * lit + is(corner.finish, SIGN) * (0.25 + 2.0 * uNight);
  // A pad is floodlit.
  vec3 flood = is(corner.finish, PAD) * 0.3 * uNight * corner.albedo;
  return vec4(corner.paint * strength + flood, corner.vary.x * (corner.finish < PUNCHED ? 1.0 : 0.35));
}
