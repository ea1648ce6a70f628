// Every box of the city: its walls, windows, roofs and signs.
#include "common"
#include "air"
#include "light"
#include "shadow"

// Cells from the face's corner (xy), and from its middle as a share of the half that holds cells (zw).
varying vec4 vCell;
// The share of a cell that is glass (xy), how open to the sky this height is (z), and a number for the building (w).
varying vec4 vGlass;
varying vec4 vHaze;
#if DETAIL == 0
  // Lit by the vertex shader: the wall in sun and in shade, and the glass.
  varying vec3 vSunlit;
  varying vec3 vShaded;
  varying vec3 vPane;
#else
  varying vec3 vWorld;
  varying vec3 vNormal;
  // The wall's colour, and the finish.
  varying vec4 vWall;
  // The glass's tint, and how much it mirrors.
  varying vec4 vPane;
  // A cell's size, the canyon's depth, and the height of the box's foot.
  varying vec4 vScale;
#endif
#ifdef NIGHT
  // Light that the face gives off, and how cool its windows are.
  varying vec4 vEmitted;
#endif

#ifdef VERTEX
  #include "faces"
  #include "facade-style"

  uniform float uBoxRange;
  // The corner and its face.
  in vec4 position;
  // The middle of the box's underside, and its size.
  in vec4 anchor;
  // The face's width and height, the canyon's depth, and the variant.
  in vec4 extent;
  // With the finish in alpha.
  in vec4 colour;

  vec3 albedoOf(float finish, vec3 paint, vec3 vary) {
    if (finish == CURTAIN) return mix(0.35 * paint, vec3(0.55), 0.7 * step(0.6, vary.z));
    if (finish == GRAVEL) return mix(paint, vec3(0.5, 0.48, 0.46), 0.7) * (0.45 + 0.6 * vary.y);
    if (finish == GARDEN) return vec3(0.13, 0.22, 0.06);
    if (finish == ROAD) return vec3(0.085, 0.088, 0.1);
    return paint * (0.76 + 0.12 * vary.x);
  }

  void main() {
    vec3 foot = modelMatrix[3].xyz + anchor.xyz * GRAIN;
    vec3 world = modelMatrix[3].xyz + position.xyz * GRAIN;
    vec3 eye = uEye;
    #ifdef MIRRORED
      eye.y = -eye.y;
    #endif
    // A box shrinks away before the tile that holds it gives way to a coarser one, so nothing pops.
    float gone = saturate(5.0 * distance(foot, eye) / (anchor.w * GRAIN * uBoxRange) - 4.0);
    world += (foot - world) * gone;

    float finish = colour.a;
    vec3 normal = faceNormal(position.w);
    vec3 vary = fract(extent.w * vec3(0.618034, 0.754878, 0.569840));
    Style style = styleOf(finish, vary);
    vec2 size = extent.xy * GRAIN;
    int corner = gl_VertexID & 3;
    vec2 metres = size * vec2(corner == 1 || corner == 2, corner >= 2);
    // A whole number of cells fits between the margins, so no window is cut by a corner.
    vec2 lead = style.margin * vec2(1.0, finish > HOUSE);
    vec2 room = max(size - lead - style.margin, 0.01);
    vec2 cell = room / max(round(room / style.cell), 1.0);
    vCell = vec4((metres - lead) / cell, 2.0 * (metres - lead) / room - 1.0);
    vGlass = vec4(style.glass, world.y / (extent.z + 3.0), extent.w + 37.0 * position.w);

    vec3 paint = linear(colour.rgb);
    vec3 albedo = albedoOf(finish, paint, vary);
    vec3 tint = finish == CURTAIN ? 0.12 + 1.5 * paint : vec3(0.62, 0.78, 0.9);
    #if DETAIL == 0
      vec3 view = normalize(world - eye);
      vec3 ray = reflect(view, normal);
      float grazing = 1.0 + dot(view, normal);
      float open = smoothstep(-0.3, 0.2, ray.y - max((extent.z - world.y) / 260.0, -0.1));
      vec3 mirrored = mix(0.35 * uSkylight + 0.1 * uHorizon, skyColour(vec3(ray.x, abs(ray.y), ray.z)), open);
      vPane = tint * (mirrored * mix(style.mirror, 0.9, grazing * grazing * grazing) + 0.05 * (uSkylight + directLight(normal) * style.mirror * 3.0));
      vSunlit = albedo * directLight(normal);
      vShaded = albedo * ambientLight(normal);
    #else
      vWorld = world;
      vNormal = normal;
      vWall = vec4(albedo, finish);
      vPane = vec4(tint, style.mirror);
      vScale = vec4(cell, extent.z, foot.y);
    #endif
    #ifdef NIGHT
      vEmitted = vec4(paint * uNight * (1.3 * is(finish, LIT) + 2.0 * is(finish, SIGN)), finish < PUNCHED ? vary.x : 0.35 * vary.x);
    #endif
    placeShadow(world, normal);
    #ifdef MIRRORED
      world.y = -world.y;
    #endif
    vHaze = hazeTo(world, uEye);
    gl_Position = project(world);
  }
#else
  #include "output"
  #include "pattern"

  uniform sampler2D uWindows;

  vec4 windowTexel() {
    return texture(uWindows, (vCell.xy + floor(vGlass.w + 0.5) * vec2(29.0, 11.0)) / 256.0);
  }

  #ifdef NIGHT
    vec3 roomLight(vec4 texel) {
      float coolness = saturate(1.6 * vEmitted.a + texel.g - 0.9);
      // Windows come on one by one as night falls.
      return mix(vec3(1.0, 0.56, 0.22), vec3(0.5, 0.8, 1.0), coolness) * 1.5 * texel.r * saturate(2.5 * uNight - 1.2 * texel.b);
    }

    // Street light, on the lowest storeys.
    float lampGlow(float height) {
      return uNight * 0.3 / (1.0 + height * (0.06 + 0.008 * height));
    }
  #endif

  #if DETAIL == 0
    void main() {
      vec2 blur = fwidth(vCell.xy) + 1e-5;
      float glass = both(stripes(vCell.xy, vGlass.xy, blur) * step(abs(vCell.zw), vec2(1.0))) * step(0.01, vGlass.x);
      float open = saturate(0.42 + 0.58 * vGlass.z);
      float sun = sunlight(0, 0);
      float variety = 1.0 + (scatter(floor(vCell.xy)) - 0.5) * saturate(0.5 - blur.x - blur.y);
      vec3 light = mix(vSunlit * sun + vShaded * open, vPane * (variety * open * (0.8 + 0.2 * sun)), glass);
      #ifdef NIGHT
        light += glass * roomLight(windowTexel()) + vEmitted.rgb * 0.7 + LAMPLIGHT * vShaded * (8.0 * uNight * (1.0 - open));
      #endif
      show(light * vHaze.a + vHaze.rgb);
    }
  #else
    #include "window"
    #include "surfaces"

    void main() {
      vec2 blur = fwidth(vCell.xy) + 1e-5;
      vec2 insideBlur = fwidth(vCell.zw) + 1e-5;
      vec2 within = saturate((1.0 - abs(vCell.zw)) / insideBlur + 0.5);
      vec4 texel = windowTexel();
      vec3 view = normalize(vWorld - uEye);
      float finish = vWall.a;
      float isWall = 1.0 - abs(vNormal.y);

      float sun = sunlight(vWorld, vNormal);
      float foot = isWall * saturate(1.0 - (vWorld.y - vScale.w) / 5.0);
      float open = (0.36 + 0.64 * smoothstep(-0.25, 1.1, vGlass.z)) * (1.0 - 0.3 * foot * foot);
      vec3 ambient = ambientLight(vNormal) * open;
      #ifdef NIGHT
        ambient += LAMPLIGHT * lampGlow(vWorld.y) * (0.25 + 0.75 * isWall);
      #endif

      vec3 light;
      if (finish > HOUSE + 0.5) {
        float shine;
        light = bareSurface(finish, both(within), blur, texel, shine) * (directLight(vNormal) * sun + ambient);
        #ifdef NIGHT
          light += vEmitted.rgb * shine;
        #endif
      } else {
        light = facade(view, within, blur, texel, sun, ambient);
      }
      show(light * vHaze.a + vHaze.rgb);
    }
  #endif
#endif
