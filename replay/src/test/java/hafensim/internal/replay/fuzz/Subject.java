package hafensim.internal.replay.fuzz;

import java.io.IOException;

/** Something to fuzz. An input is bytes, so that one that finds a fault can be kept. */
interface Subject {
  /** Draws on nothing else, so a seed names its input. */
  byte[] make(Luck luck) throws IOException;

  /** Throws {@link BadInput} if the input is refused. Anything else that it throws is a fault. */
  void take(byte[] input, Luck luck) throws IOException;
}
