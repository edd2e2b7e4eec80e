package hafensim.internal.sim.input;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Topic;

/** An option that a client's profile declares. Only the profile says how the client is given it. */
public record OwnSetting(String name) implements Setting {
  @Override
  public boolean bearsOn(Topic topic) {
    return topic != Topic.MAP;
  }

  @Override
  public boolean accepts(Choice choice) {
    return choice instanceof Choice.Own own && !(own.value() instanceof Datum.Absent);
  }

  @Override
  public String toString() {
    return name;
  }
}
