package hafensim.internal.replay.analysis.report;

import hafensim.internal.sim.Gap;

/**
 * Describes what a page has no room for. The replay did look at it, so it does not limit the
 * verdict.
 */
final class PageLimit {
  private PageLimit() {}

  /**
   * The gap that a limit leaves.
   *
   * @param shown what is left of it, such as "the first 8"
   */
  static Gap on(String what, String shown) {
    return Gap.of(what, "the page has room for only " + shown).as(Gap.Kind.ESTIMATE);
  }
}
