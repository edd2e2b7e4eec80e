package haven;

/** An interface, with nothing in it but its session. */
public final class UI {
  public Session sess;
}
