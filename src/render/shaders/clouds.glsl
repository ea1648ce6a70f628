// One box of a cloud. Its core is opaque. Its FRINGE is a larger box, of which only the back is drawn, so that all but
// a soft rim is hidden by the core and nothing has to be sorted. Where shading is lean there is only the core.
#include "common"
#include "air"
#include "tone"
#include "cloud-light"

// What the cloud around the eye hides everything with, and by how much.
uniform vec4 uMist;

#ifdef LEAN
  varying vec3 vColour;
#else
  // From the box's middle.
  varying vec3 vLocal;
  varying vec4 vHaze;
  flat varying vec3 vEye;
  // With the width of the fringe in w.
  flat varying vec4 vExtent;
  // The box's middle as `cloudColour` takes it, and one over the cloud's radius and height.
  flat varying vec3 vPlace;
  flat varying vec2 vScale;
#endif

#ifdef VERTEX
  #include "faces"

  // A corner of a box from −1 to 1, and its face.
  in vec4 position;
  // With one over the cloud's radius in w.
  in vec4 middle;
  // Half the box's size, with one over the cloud's height in w.
  in vec4 extent;
  // The box's middle from that of the cloud's base, and the width of its fringe.
  in vec4 offset;

  void main() {
    vec3 centre = middle.xyz + modelMatrix[3].xyz;
    #ifdef FRINGE
      vec3 local = position.xyz * (extent.xyz + offset.w);
    #else
      vec3 toEye = 2.0 * step(centre, uEye) - 1.0;
      vec3 local = position.xyz * toEye * extent.xyz;
    #endif
    vec2 scale = vec2(middle.w, extent.w);
    #ifdef LEAN
      // It stands in for its fringe too.
      local += 0.4 * offset.w * position.xyz * toEye;
    #endif
    vec3 world = centre + local;
    vec4 haze = hazeTo(world, uEye);
    #ifdef LEAN
      vec3 normal = normalize(faceNormal(position.w) + 0.3 * position.xyz) * toEye;
      // Each box has a shade of its own, or the tops of a heap would run together.
      float mottle = 0.26 * (fract(37.0 * offset.x * middle.w) - 0.5);
      vColour = mix(toned(hazed(cloudColour((offset.xyz + local) * scale.xyx, normal, sightTo(world), mottle), haze)), uMist.rgb, uMist.a);
    #else
      vLocal = local;
      vHaze = haze;
      vEye = uEye - centre;
      vExtent = vec4(extent.xyz, offset.w);
      vPlace = offset.xyz * scale.xyx;
      vScale = scale;
    #endif
    gl_Position = project(world);
  }
#else
  #include "output"

  void main() {
    #ifdef LEAN
      pixel = vec4(veiled(vColour), 1.0);
    #else
      vec3 ray = normalize(vLocal - vEye);
      vec3 size = vExtent.xyz;
      vec3 surface = vLocal;
      float cover = 0.0;
      #ifdef FRINGE
        // By how much the core would have to grow for the ray to touch it, across each axis.
        vec3 slant = abs(ray) + 1e-6;
        vec3 missed = (abs(cross(vLocal, ray)) - size.yzx * slant.zxy - size.zxy * slant.yzx) / (slant.yzx + slant.zxy);
        vec3 covers = 1.0 - smoothstep(0.0, vExtent.w, missed);
        vec3 entries = (-size - vEye * sign(ray)) / slant;
        float entry = max(entries.x, max(entries.y, entries.z));
        cover = covers.x * covers.y * covers.z * saturate(entry / vExtent.w);
        surface = clamp(vEye + entry * ray, -size, size);
      #endif
      vec3 inner = size - 0.75 * min(size.x, min(size.y, size.z));
      vec3 normal = normalize(surface - clamp(surface, -inner, inner));
      vec3 place = vPlace + surface * vScale.xyx;
      vec3 metres = place / vScale.xyx;
      // The little steps in a flat base are lit as the base is, or they would twinkle.
      normal = mix(vec3(0.0, -1.0, 0.0), normal, smoothstep(12.0, 45.0, abs(metres.y)));
      // Near by, a face has a grain that shows how far off it is.
      float mottle = (textureLod(uNoise, (metres.xz + metres.y * vec2(0.6, 0.9)) / 1100.0, 0.0).r - 0.5) * saturate(1.3 - distance(surface, vEye) / 5000.0);
      show(hazed(cloudColour(place, normal, ray, mottle), vHaze));
      pixel = vec4(mix(pixel.rgb, uMist.rgb, uMist.a), cover);
    #endif
  }
#endif
