// What is known of a point on a box's face. A program that lights each pixel passes these on, and one that lights each
// vertex keeps them to itself, so each first says what `carried` means.
carried vec3 vWorld;
// Over its street.
carried float vHeight;
// Cells from the face's corner (xy), and from its middle as a share of the half that holds cells (zw).
carried vec4 vCell;
// The share of a cell that is glass (xy), and the first window's place in the window texture (zw).
carried vec4 vGlass;
// The wall's colour, and the finish.
carried vec4 vWall;
// The tint of the glass, or else the light that a face with none gives off; and how much the glass mirrors.
carried vec4 vPane;
// A cell's size, the canyon's depth, and the height of the box's foot over its street.
carried vec4 vScale;
// With how cool its windows are in w.
carried vec4 vNormal;

const float TRAIT_STEPS = 16384.0;

#ifdef VERTEX
  #include "box-corner"

  // `place` is on the face, in metres. It gives the size of the part that holds cells.
  vec2 describe(Corner corner, vec2 place) {
    Style style = corner.style;
    // A whole number of cells fits between the margins, so no window is cut by a corner.
    vec2 lead = style.margin * vec2(1.0, corner.finish > HOUSE);
    vec2 room = max(corner.size - lead - style.margin, 0.01);
    vec2 cell = room / max(round(room / style.cell), 1.0);
    vec4 emitted = emittedBy(corner);
    vWorld = corner.world;
    vHeight = vWorld.y - corner.level;
    vCell = vec4((place - lead) / cell, 2.0 * (place - lead) / room - 1.0);
    vGlass = vec4(style.glass, mod(firstWindow(), 256.0));
    vWall = vec4(corner.albedo, corner.finish);
    vPane = vec4(corner.finish > HOUSE ? emitted.rgb : corner.glassTint, style.mirror);
    vScale = vec4(cell, max(extent.z, 0.0), anchor.y * GRAIN - corner.level);
    vNormal = vec4(corner.normal, round(emitted.a * TRAIT_STEPS) / TRAIT_STEPS);
    return room;
  }
#endif
