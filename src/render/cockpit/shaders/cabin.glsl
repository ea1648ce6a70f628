// The boxes of an aeroplane, from its seat.
#include "cabin-light"

// As shown in the sun, and out of it.
varying vec3 vSunlit;
varying vec3 vShaded;
#ifndef LEAN
  // From the box's middle and to its edges, in widths of a bevel, and the way that the bevels are lit from. Each is 0 across the face.
  varying vec3 vPlace;
  flat varying vec3 vFlat;
  flat varying vec3 vGleam;
  varying vec2 vFace;
#endif

#ifdef VERTEX
  in vec3 position;
  in vec3 normal;
  in vec2 uv;
  in mat4 instanceMatrix;
  // With how much it glows in alpha.
  in vec4 colour;

  const vec3 PANEL_LAMP = vec3(0.0, 0.56, -0.5);
  const vec3 PANEL_LIGHT = vec3(0.9, 0.36, 0.12);

  void main() {
    vec3 size = vec3(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz), length(instanceMatrix[2].xyz));
    mat3 turn = mat3(instanceMatrix[0].xyz / size.x, instanceMatrix[1].xyz / size.y, instanceMatrix[2].xyz / size.z);
    vec3 place = (instanceMatrix * vec4(position, 1.0)).xyz;
    vec3 own = turn * normal;
    vec3 facing = mat3(uCraft) * own;
    vec3 paint = linear(colour.rgb);

    // Within the cabin's walls, less and less of the sky reaches down toward the floor.
    vec3 middle = instanceMatrix[3].xyz;
    float isWithin = step(abs(middle.x), 0.6) * step(abs(middle.z - 0.1), 1.22);
    vec3 ambient = cabinAmbient(facing) * (1.0 - 0.72 * isWithin * smoothstep(0.5, -0.45, place.y));
    vec3 toLamp = PANEL_LAMP - place;
    ambient += uNight * (0.035 + 0.02 * facing.y + isWithin * PANEL_LIGHT * saturate(0.3 + dot(own, normalize(toLamp))) / (1.0 + 5.0 * dot(toLamp, toLamp)) * smoothstep(0.62, 0.42, abs(place.x) + max(place.y - 0.5, 0.0)));

    vec3 ray = mat3(uCraft) * reflect(normalize(place - uSeat), own);
    vec3 shaded = paint * (ambient + 3.0 * colour.a / 255.0) + 0.05 * (1.0 - 0.8 * isWithin) * skyInGlass(ray) * saturate(1.0 + 2.0 * ray.y);
    float glint = 0.12 * (1.0 - 0.7 * isWithin) * pow(saturate(dot(ray, uToLight)), 12.0);
    vShaded = toned(shaded);
    vSunlit = toned(shaded + (0.8 * paint + glint) * directLight(facing) * sunOnCraft());

    #ifndef LEAN
      float bevel = 0.006 * max(1.0, distance(middle, uSeat));
      vec3 along = 1.0 - abs(normal);
      vPlace = along * position * size / bevel;
      vFlat = max(0.5 * size / bevel - 1.0, 0.0);
      vGleam = along * (vec3(-0.1, 0.3, 0.12) * turn);
      vFace = 2.0 * uv - 1.0;
    #endif
    placeInCabin(place, own);
  }
#else
  #include "edge"

  out vec4 pixel;

  void main() {
    pixel = vec4(mix(vShaded, vSunlit, sunInCabin()), 1.0);
    #ifndef LEAN
      vec3 slope = sign(vPlace) * saturate(2.0 * (abs(vPlace) - vFlat));
      pixel = vec4(pixel.rgb * (1.0 + dot(slope, vGleam)), packEdge(vFace) + ABOARD);
    #endif
  }
#endif
