// An airfield's ground: runway, taxiways, apron and grass. Patterns of several sizes tell a pilot the height in the flare.
#include "common"
#include "air"
#include "light"
#include "land-shade"
#include "shadow"

varying vec3 vWorld;
// From the runway's middle (xy), and its half size (zw).
varying vec4 vFrame;
// The cover's colour, and the surface.
varying vec4 vCover;
varying vec4 vHaze;

#ifdef VERTEX
  #include "ground-cover"

  void main() {
    vWorld = onGround(position.xyz);
    placeInShade(vWorld);
    placeShadow(vWorld, vec3(0.0));
    vFrame = frame;
    vCover = vec4(coverOf(cover.x), cover.x);
    vHaze = hazeTo(vWorld, uEye);
    gl_Position = project(vWorld);
  }
#else
  #include "tone"
  #include "output"
  #include "pattern"
  #include "roads"
  #include "runway-paint"
  #include "beam"
  #ifdef WET
    #include "wet-street"
    #include "mirror"
  #endif

  // In metres, along the runway and across it.
  const vec2 SLAB = vec2(8.0, 6.0);
  const vec2 SWATH = vec2(32.0, 8.0);

  // About 0: a tone for each cell of this size, which is gone before a cell is finer than a pixel.
  float patches(vec2 size, vec2 blur) {
    vec2 fine = blur / size;
    return (scatter(floor(vFrame.xy / size)) - 0.5) * saturate(1.2 - 1.6 * max(fine.x, fine.y));
  }

  void main() {
    vec2 blur = fwidth(vFrame.xy) + 1e-4;
    #ifdef LEAN
      // A lookup in a texture would cost more than all the paint.
      float mottle = 0.25 * patches(SWATH, blur);
    #else
      float mottle = texture(uNoise, vWorld.xz / 256.0).g - 0.5;
    #endif
    float isGrass = is(vCover.a, FIELD);
    float grain = patches(mix(vec2(0.3, 0.12), vec2(0.6, 0.3), isGrass), blur);
    float blocks = patches(mix(SLAB, vec2(4.0, 1.0), isGrass), blur);

    vec3 albedo = vCover.rgb;
    if (isGrass > 0.5) {
      vec2 mown = stripes(vFrame.xy / (2.0 * SWATH), vec2(0.5), blur / (2.0 * SWATH)) - 0.5;
      albedo *= 1.0 + (1.0 - 0.7 * uSnow) * (dot(mown, vec2(0.1, 0.26)) + 0.3 * grain + 0.2 * blocks + mottle * vec3(0.75, 0.45, 0.25));
    } else {
      vec2 joints = band((fract(vFrame.xy / SLAB + 0.5) - 0.5) * SLAB, vec2(0.07, 0.04), blur);
      albedo *= 1.0 + 0.3 * blocks + 0.3 * mottle;
      if (vCover.a > RUNWAY - 0.5) {
        float isEastward = step(vFrame.x, 0.0);
        vec2 place = vec2(vFrame.z - abs(vFrame.x), vFrame.y * (2.0 * isEastward - 1.0));
        albedo = mix(albedo, PAINT * (0.92 + 0.2 * blocks), saturate(runwayPaint(place, vFrame.zw, isEastward, blur)));
        albedo *= 1.0 - 0.7 * tyreMarks(place, blur);
      } else {
        albedo = mix(albedo, YELLOW, taxiwayPaint(vFrame, blur));
      }
      albedo *= (1.0 + 0.3 * grain) * (1.0 - 0.5 * max(joints.x, joints.y));
    }

    vec3 light = sunOnGround() * sunlight(vWorld) * landLight() + uSkylight;
    #ifdef NIGHT
      // From the nearest edge light, each of which stands in a pool of its own.
      vec2 off = vec2((fract(vFrame.x / EDGE_LIGHT_SPACING + 0.5) - 0.5) * EDGE_LIGHT_SPACING, abs(vFrame.y) - vFrame.w - EDGE_LIGHT_ASIDE);
      off.x = mix(abs(off.x), 6.0, saturate(blur.x / 12.0));
      float pool = step(abs(vFrame.x), vFrame.z - 0.5 * EDGE_LIGHT_SPACING) / (1.0 + dot(off, off) / 9.0);
      light += uNight * (0.2 * is(vCover.a, YARD) + 0.06 * is(vCover.a, RUNWAY)) + BEAM_COLOUR * (0.7 * uNight * pool + beamOn(vWorld));
    #endif
    light *= albedo;
    #ifdef WET
      vec3 view = sightTo(vWorld);
      float puddle = smoothstep(0.0, 0.1, mottle + 0.1 * blocks);
      vec3 above = skyColour(view * vec3(1.0, -1.0, 1.0));
      #ifndef LEAN
        // Only a field in the mirror's own plane can use it.
        above = mix(above, mirroredCity(above, vec2(0.004, 0.02) * grain, 0.009 - 0.006 * puddle), step(abs(vWorld.y - uMirrorLevel), 3.0));
      #endif
      // A runway is grooved to shed water, so its markings still show.
      light = mix(light * (1.0 - 0.35 * uWet), above, sheenOf(view) * (1.0 - isGrass) * (0.35 + 0.2 * puddle));
    #endif
    show(hazed(light, vHaze));
  }
#endif
