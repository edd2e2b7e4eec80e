package hafensim.internal.sim.session;

import hafensim.internal.sim.ClientCrash;

/**
 * The client's code throws on what it was given. Whoever catches this knows the message to blame.
 */
public final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  public Refusal(String why) {
    super(why);
  }

  public ClientCrash blame(String message, long messageNanos) {
    return new ClientCrash(String.valueOf(getMessage()), message, messageNanos);
  }
}
