package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.recorder.yaml.Place;

/**
 * A path or a statement of a profile, as it was written.
 *
 * @param optional whether a client may lack what it names, as it may with a shipped profile
 */
public record Line(Place place, String text, boolean optional) {
  /** A mistake at that character of its text. */
  Misplaced error(int offset, String why) {
    return new Place(place.file(), place.line(), place.column() + offset).error(why);
  }

  public Misplaced error(String why) {
    return place.error(text + ": " + why);
  }
}
