package hafensim.internal.sim.session;

import hafensim.internal.sim.input.Value;
import java.util.List;

/** Arguments that a resource's code casts to the types that it expects. */
public record Arguments(String owner, List<Value> values) {
  public int count() {
    return values.size();
  }

  public Value get(int index) throws Refusal {
    if (index >= values.size()) {
      throw new Refusal(owner + " reads argument " + (index + 1) + " of only " + values.size());
    }
    return values.get(index);
  }

  public Value.Scalar number(int index) throws Refusal {
    if (get(index) instanceof Value.Scalar number) {
      return number;
    }
    throw wrongType(index, "a number");
  }

  /** The arguments from {@code from} up to {@code to}, as floats. */
  public float[] floats(int from, int to) throws Refusal {
    float[] floats = new float[to - from];
    for (int i = from; i < to; i++) {
      floats[i - from] = number(i).asFloat();
    }
    return floats;
  }

  public Refusal wrongType(int index, String wanted) {
    return new Refusal(
        owner
            + " needs "
            + wanted
            + " as argument "
            + (index + 1)
            + ", not "
            + values.get(index).tag());
  }
}
