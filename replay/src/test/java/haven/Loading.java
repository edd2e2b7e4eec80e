package haven;

/** Something needs what is not there yet. */
public final class Loading extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Session.CachedRes awaited;

  /** For what is no resource, so that nobody is woken when it comes. */
  public Loading() {
    super("not yet");
    this.awaited = null;
  }

  Loading(Session.CachedRes awaited) {
    this.awaited = awaited;
  }
}
