package hafensim.internal.sim.session;

import hafensim.internal.sim.ClientCrash;

/**
 * Thrown where the client's code would throw on the arguments that it was given. The code that
 * catches it knows which message caused it.
 */
public final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  public Refusal(String why) {
    super(why);
  }

  public ClientCrash causedBy(String message, long messageNanos) {
    return new ClientCrash(String.valueOf(getMessage()), message, messageNanos);
  }
}
