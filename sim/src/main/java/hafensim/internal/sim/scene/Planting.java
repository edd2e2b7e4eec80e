package hafensim.internal.sim.scene;

/**
 * A plant as it was built. Its sprouts follow from these values, so they are not stored.
 *
 * @param parts how many there are
 */
record Planting(Plant plant, int stage, int percent, double angle, int parts) {}
