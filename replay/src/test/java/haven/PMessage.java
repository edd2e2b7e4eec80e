package haven;

/** A message with a type. */
public class PMessage extends Message {
  public final int type;

  public PMessage(int type, byte[] bytes) {
    super(bytes);
    this.type = type;
  }
}
