package haven;

/** A colour that was sent as floats. */
record FColor(float r, float g, float b, float a) {}
