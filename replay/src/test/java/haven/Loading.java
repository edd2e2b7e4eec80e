package haven;

/** Something needs a resource that is not there yet. */
public final class Loading extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Session.CachedRes awaited;

  Loading(Session.CachedRes awaited) {
    this.awaited = awaited;
  }
}
