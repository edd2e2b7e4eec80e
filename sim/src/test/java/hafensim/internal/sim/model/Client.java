package hafensim.internal.sim.model;

import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.weather.WeatherKind;
import java.util.Arrays;
import java.util.List;

/** A model with some resources named, and short ways to drive it at ten frames a second. */
final class Client {
  static final int KILN = 1;
  static final int SMOKE = 2;
  static final int HIDE = 3;
  static final int WHEAT = 4;
  static final int TRELLIS = 5;
  static final int HERB = 6;
  static final int SWAY = 7;
  static final int MISSING = 8;
  static final int RAIN = 9;
  static final int SNOW = 10;
  static final int UNNAMED = 11;

  static final long STEP = Times.SECOND / 10;

  final Model model;
  long nanos;
  private int serverFrame = 100;

  Client() {
    this(Rules.BRODGAR, Ordering.ASSUMED);
  }

  Client(Rules rules, Ordering ordering) {
    model = new Model(rules, ordering, 0);
    name(KILN, "gfx/terobjs/kiln", mesh());
    name(SMOKE, Resource.PLUME, null);
    name(HIDE, "gfx/terobjs/items/hide", mesh());
    name(WHEAT, "wheat", plant("haven.res.lib.plants.GrowingPlant", List.of(), 20));
    name(TRELLIS, "hops", plant("haven.res.lib.plants.TrellisPlant", List.of(), 5));
    name(HERB, "chives", plant("haven.res.lib.gplant.GaussianPlant", List.of(), 3, 9, 2));
    name(SWAY, Attribute.Custom.SWAY, null);
    name(MISSING, "gfx/missing", null);
    name(RAIN, "gfx/fx/rain", null);
    name(SNOW, "gfx/fx/snow", null);
  }

  static ResourceFacts mesh() {
    return new ResourceFacts(
        List.of(),
        List.of(),
        List.of(-1),
        List.of(),
        ResourceFacts.Trait.YES,
        ResourceFacts.Trait.NO,
        null);
  }

  static ResourceFacts plant(
      String factory, List<ResourceFacts.Library> libraries, int... arguments) {
    List<Value> values = Arrays.stream(arguments).<Value>mapToObj(Value.Scalar::of).toList();
    List<ResourceFacts.Entry> code = List.of(new ResourceFacts.Entry("spr", factory, values));
    return new ResourceFacts(
        code,
        libraries,
        List.of(0, 1, 10),
        List.of(1),
        ResourceFacts.Trait.NO,
        ResourceFacts.Trait.NO,
        null);
  }

  static Bytes bytes(int value) {
    return Bytes.wrap(new byte[] {(byte) value});
  }

  static Attribute plume(int overlay, int lifeTenths) {
    byte[] state = {0, 30, 0, 0, 0, 12, 15, (byte) lifeTenths, 40, 5};
    return new Attribute.OverlaySet(overlay, true, SMOKE, Bytes.wrap(state));
  }

  void name(int id, String name, ResourceFacts facts) {
    send(new Input.ResourceName(id, name, WeatherKind.knownVersion(name).orElse(1)));
    send(new Input.ResourceArrival(id, facts, ""));
  }

  void send(Input input) {
    model.apply(new Event(nanos, input));
  }

  /** Gives the delta's frame. */
  int delta(long id, Attribute... attributes) {
    send(new Input.ObjectDelta(id, ++serverFrame, 0, false, false, List.of(attributes)));
    return serverFrame;
  }

  void set(Setting setting, Choice choice) {
    send(new Input.SettingChange(setting, choice));
  }

  void weather(int resource, float rate) {
    WeatherPair pair = new WeatherPair(Value.Scalar.of(resource), List.of(Value.Scalar.of(rate)));
    send(new Input.WeatherChange(true, List.of(pair)));
  }

  void frames(int count) {
    frames(count, STEP);
  }

  void frames(int count, long stepNanos) {
    for (int i = 0; i < count; i++) {
      nanos += stepNanos;
      model.frame(nanos, List.of());
    }
  }

  long count(Field field) {
    return ((Datum.Count) model.read(field)).value();
  }

  double number(Field field) {
    return ((Datum.Real) model.read(field)).value();
  }
}
