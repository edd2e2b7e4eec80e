package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.replay.engine.LateTask;

/** The steps that cut a scenario's {@code late} down to what the failure needs. */
final class LateTasks {
  private LateTasks() {}

  static void thin(Search search) {
    search.thin(search.best().conditions().late(), kept -> search.best().withLate(kept));
  }

  /** A task that needs no object or widget to name it is free of their ids. */
  static void unname(Search search) {
    for (LateTask late : search.best().conditions().late()) {
      search.offer(
          search
              .best()
              .mapLate(each -> each.equals(late) ? late.with(late.name().forAnything()) : each));
    }
  }
}
