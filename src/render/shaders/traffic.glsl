#include "common"
#include "air"
#include "light"
#include "land-shade"
// No car is drawn beyond the second cascade.
#if CASCADES == 3
  #define WIDEST 1
#endif
#include "shadow"

varying vec3 vWorld;
varying vec3 vSunlit;
varying vec3 vShaded;
varying vec3 vLamps;
// Across and up the car, in metres.
varying vec2 vBody;
varying vec2 vFace;

#ifdef VERTEX
  #include "faces"

  uniform float uTrafficDistance;
  // On a car that heads along +z, with the face in w.
  in vec4 position;
  // The lane's line and height, and the car's phase and signed speed.
  in vec4 lane;
  // Where the road begins and ends, whether it runs along x, and how far ahead of the car's middle this box's lies.
  in vec4 stretch;
  // Glass has 1 in alpha.
  in vec4 colour;

  vec3 turned(vec3 local) {
    local.xz *= sign(lane.w);
    return stretch.z > 0.5 ? vec3(local.z, local.y, -local.x) : local;
  }

  void main() {
    float along = mod(lane.z + lane.w * uTime, CHUNK_SIZE) - 0.5 * CHUNK_SIZE;
    vec3 middle = modelMatrix[3].xyz + (stretch.z > 0.5 ? vec3(along, lane.y, lane.x) : vec3(lane.x, lane.y, along));
    float size = saturate(min(along - stretch.x, stretch.y - along) / 10.0) * saturate(5.0 - 5.0 * distance(middle, uEye) / uTrafficDistance);
    // Of each two sides, the one toward the eye is drawn.
    vec3 sight = sightTo(middle + turned(vec3(0.0, 0.0, stretch.w)));
    vec3 toEye = 2.0 * step(vec3(dot(sight, turned(vec3(1.0, 0.0, 0.0))), 0.0, dot(sight, turned(vec3(0.0, 0.0, 1.0)))), vec3(0.0)) - 1.0;
    vec3 local = position.xyz * toEye + vec3(0.0, 0.0, stretch.w);
    vec3 facing = faceNormal(position.w) * toEye;
    vec3 normal = turned(facing);
    vec3 albedo = colour.a > 0.5 && facing.y < 0.5 ? vec3(0.03, 0.04, 0.055) : 0.85 * linear(colour.rgb);
    vWorld = middle + turned(local) * size;
    placeInShade(vWorld);
    placeShadow(vWorld, vec3(0.0));
    vec4 haze = hazeTo(vWorld, uEye);
    vSunlit = albedo * directLight(normal) * landLight() * haze.a;
    vShaded = albedo * (ambientLight(normal, 0.4) + streetLight(0.0)) * haze.a + haze.rgb;
    vLamps = haze.a * (1.0 - colour.a) * (0.08 + uNight) * (max(facing.z, 0.0) * vec3(9.0, 8.0, 6.0) + max(-facing.z, 0.0) * vec3(6.0, 0.15, 0.08));
    vFace = faceCorner() * 2.0 - 1.0;
    vBody = local.xy;
    gl_Position = project(vWorld);
  }
#else
  #include "tone"
  #include "output"
  #include "edge"
  #include "pattern"

  void main() {
    float lamps = both(band(vec2(abs(vBody.x) - 0.65, vBody.y - 0.68), vec2(0.26, 0.15), fwidth(vBody) + 1e-4));
    float skirt = 0.3 + 0.7 * saturate(4.0 * vBody.y - 1.0);
    show((vSunlit * sunlight(vWorld) + vShaded) * skirt + vLamps * lamps);
    pixel.a = packEdge(vFace);
  }
#endif
