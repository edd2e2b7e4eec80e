package hafensim.internal.sim.input;

/** The five values that the sun is built from. Colours are 0xRRGGBBAA, and angles radians. */
public record Light(int ambient, int diffuse, int specular, double angle, double elevation) {}
