package haven;

import haven.render.RenderTree;

/** What a click has hit. */
record ClickData(Clickable what, RenderTree.Slot where) {}
