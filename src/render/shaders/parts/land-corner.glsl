// Unpacks one corner of a cell of the land.
#include "cloud-shadow"

// The corner, and the cell whose height it takes.
in vec4 position;
// The patch's corner, and the size of its cells.
in vec3 square;

struct Corner {
  vec3 world;
  vec4 colour;
  vec4 cover;
  // In cells: how far it is over the land's shade, and under the land's smooth line, where there is less sky.
  float over;
  float under;
  // What the clouds let by. Cells that are wider than a cloud show none of its shadow.
  float light;
};

// Colours and shade are read from `inset` of the way toward the cell's middle: at 0 they run on smoothly into the next.
Corner unpack(float inset) {
  vec2 place = square.xy + position.xy * square.z;
  vec2 middle = square.xy + (position.zw + 0.5) * square.z;
  Lod lod = lodAt(place, middle);
  vec2 stepped = steppedHeights(lod);
  float height = stepped.r;
  float sunk = sinkage(place) * (height < 0.0 ? 4.0 : 1.0);
  #ifndef LEAN
    // The wall round a sealed patch reaches a little under its neighbours.
    if (min(position.z, position.w) < 0.0 || max(position.z, position.w) >= float(PATCH_CELLS)) sunk += 0.05 * lod.size;
  #endif
  #ifdef MIRRORED
    // The sea's bed would stand up out of the mirror.
    sunk = min(sunk, height);
  #endif

  #ifdef LEAN
    // The cell's own shade and colour will do.
    vec2 heights = stepped;
    vec4 colour = mix(cellOf(uColours, lod.fine), cellOf(uColours, lod.coarse), lod.blend);
  #endif
  vec2 at = mix(place, middle, inset);
  lod.fine = inLayer(at, lod.level);
  lod.coarse = inLayer(at, lod.level + 1.0);
  #ifndef LEAN
    vec2 heights = smoothly(uHeights, lod).rg;
    vec4 colour = smoothly(uColours, lod);
  #endif
  float over = (max(height, 0.5 * (height + heights.x)) - heights.y) / lod.size;
  float light = mix(cloudLight(vec3(place.x, heights.x, place.y)), 1.0, smoothstep(200.0, 500.0, lod.size));
  return Corner(vec3(place.x, height - sunk, place.y), colour, smoothly(uCovers, lod), over, (heights.x - height) / lod.size, light);
}
