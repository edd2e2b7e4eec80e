package haven.iosys.tk;

/** Where windows come from. */
public interface Toolkit {
  @SuppressWarnings("DoNotCallSuggester") // A replay gives it another body.
  static Toolkit instance() {
    throw new UnsupportedOperationException("the stand-in client has no window of its own");
  }

  Windeye window();
}
