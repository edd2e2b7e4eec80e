package hafensim.internal.replay.client.guest.boot;

/** Carries a client's exception, and says which of a scenario's lines led to it. */
public final class WhileTaking extends RuntimeException {
  private static final long serialVersionUID = 1;

  public WhileTaking(String words, Throwable thrown) {
    super(words, thrown);
  }
}
