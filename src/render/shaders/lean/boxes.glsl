// Boxes for the low tier and the water's mirror. The vertex shader does all the lighting, haze and tone mapping;
// a pixel only chooses between the wall in sun, the wall in shade, and the glass.
#include "common"

// In cells (xy), and half the share of a cell that is glass (zw).
varying vec4 vCell;
varying vec3 vSunlit;
varying vec3 vShaded;
varying vec3 vPane;
#ifdef NIGHT
  // How cool the windows are, and how much of them shows through the haze.
  varying vec2 vRooms;
#endif
#include "lean-shadow"
#include "land-shade"

#ifdef VERTEX
  #include "air"
  #include "light"
  #include "tone"
  #include "box-corner"

  void main() {
    vec3 flip = vec3(1.0);
    #ifdef MIRRORED
      flip.y = -1.0;
    #endif
    Corner corner = unpack(uEye * flip);
    vec3 world = corner.world;
    float height = world.y - corner.level;
    vec3 normal = corner.normal;
    vec4 haze = hazeTo(world * flip, uEye);
    // Wider bays stay sharp further off, and make up for the detail that this shader leaves out.
    vec2 cells = max(round(corner.size / max(corner.style.cell * vec2(1.5, 1.0), STOREY)), 1.0);
    vCell = vec4(corner.place / corner.size * cells, 0.5 * min(corner.style.glass, vec2(0.88, 0.8)));

    // A sign's lettering is drawn as its windows.
    if (corner.finish == SIGN) vCell = vec4(corner.place / corner.size * max(round(corner.size / 2.4), 1.0), 0.26, 0.34);

    vec3 view = flip * sightTo(world * flip);
    vec3 ray = reflect(view, normal);
    float grazing = 1.0 + dot(view, normal);
    float mirror = mix(corner.style.mirror, 0.9, grazing * grazing * grazing);
    float overRoofs = smoothstep(-0.3, 0.2, ray.y - max((extent.z - height) / 260.0, -0.1));
    vec3 reflection = mix(cityAround(ray), skyInGlass(ray), overRoofs);

    vec3 direct = directLight(normal) * landLight();
    vec3 ambient = ambientLight(normal, height / (extent.z + 3.0));
    vec4 emission = emittedBy(corner);
    vec3 emitted = 0.6 * emission.rgb;
    #ifdef NIGHT
      ambient += 0.6 * streetLight(height);
      vCell.xy += mod(firstWindow(), 256.0);
      vRooms = vec2(1.6 * emission.a - 0.9, sqrt(haze.a * saturate(2.0 * uNight)));
    #endif
    vSunlit = toned(hazed(corner.albedo * (ambient + direct) + emitted, haze));
    vShaded = mix(vSunlit, toned(hazed(corner.albedo * ambient + emitted, haze)), placeShadow(world, normal));
    vec3 glass = corner.glassTint * (reflection * mirror * vec3(0.7, 0.85, 1.1) + (0.03 + 0.15 * mirror) * (ambient + 0.3 * direct));
    vPane = toned(hazed(corner.finish == SIGN ? 0.5 + emitted : glass, haze));
    gl_Position = project((world + vec3(0.0, corner.lift, 0.0)) * flip);
  }
#else
  out vec4 pixel;

  void main() {
    vec2 blur = fwidth(vCell.xy) + 1e-5;
    vec2 inCell = fract(vCell.xy) - 0.5;
    vec2 faded = saturate(4.0 * blur - 1.0);
    vec2 cover = mix(saturate((vCell.zw - abs(inCell)) / blur + 0.5), 2.0 * vCell.zw, faded);
    float glass = min(cover.x * cover.y, 9.0 * vCell.z);
    // Each pane has its own brightness, and darkens up under its lintel.
    float pick = fract(dot(floor(vCell.xy), vec2(0.7549, 0.5698)));
    pick = fract(37.0 * pick * pick);
    vec3 pane = vPane * (1.0 + (0.36 * pick - 0.18 - 0.45 * inCell.y) * saturate(1.0 - faded.x - faded.y));
    #ifdef NIGHT
      // Lights come on in runs along a floor. Before those are finer than a pixel they fade to their mean, and blocks take over.
      float size = blur.x + blur.y;
      float run = fract(dot(floor(vCell.xy * mix(vec2(0.34, 1.0), vec2(0.26, 0.3), step(1.25, size))), vec2(0.7549, 0.5698)));
      run = fract(53.0 * run * run);
      float contrast = saturate(min(4.0 * abs(size - 1.25) + 0.4, 3.0 - 0.5 * size));
      vec2 room = mix(vec2(0.28, 0.5), vec2(saturate(30.0 * (0.15 * uNight + 0.17 - run)) * (1.0 - 1.3 * run), fract(19.0 * run)), contrast);
      vec3 colour = mix(vec3(1.0, 0.75, 0.44), vec3(0.66, 0.88, 1.0), saturate(vRooms.x + room.y));
      pane += (1.0 - pane) * colour * (room.x * vRooms.y);
    #endif
    pixel = vec4(veiled(mix(mix(vShaded, vSunlit, sunlight()), pane, glass)), 1.0);
  }
#endif
