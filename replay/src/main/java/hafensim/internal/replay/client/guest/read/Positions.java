package hafensim.internal.replay.client.guest.read;

import hafensim.internal.recorder.probe.GobMotion;
import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.Client;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Origin;
import java.lang.reflect.Executable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks the client where it draws its objects. */
final class Positions {
  private final Client client;
  private final @Nullable Executable place;
  private final boolean checksummed;

  Positions(Client client) {
    this.client = client;
    place = client.has("haven.Moving") ? client.find("haven.Gob", "getc()") : null;
    checksummed =
        client.has("haven.LinMove", "t")
            && client.has("haven.LinMove", "v")
            && client.has("haven.Homing", "dist")
            && client.has("haven.Homing", "v");
  }

  Origin origin(BuiltInField field) {
    if (field == BuiltInField.MOTION_CHECKSUM) {
      return place != null && checksummed ? Origin.DERIVED : Origin.UNSUPPORTED;
    }
    return place != null ? Origin.CLIENT : Origin.UNSUPPORTED;
  }

  List<Datum> row(Object gob) {
    Object at = place(gob);
    return List.of(
        new Datum.Count(GobParts.id(gob)),
        at == null ? Datum.UNKNOWN : new Datum.Real(Peek.number(at, "x").doubleValue()),
        at == null ? Datum.UNKNOWN : new Datum.Real(Peek.number(at, "y").doubleValue()),
        place == null
            ? Datum.UNKNOWN
            : new Datum.Text(GobMotion.kind(GobMotion.movement(gob)).toString()));
  }

  /** Null if the client cannot say yet. */
  private @Nullable Object place(Object gob) {
    try {
      return place == null ? null : Client.invoke(place, gob);
    } catch (RuntimeException e) {
      if (!client.isLoading(e)) {
        throw e;
      }
      return null;
    }
  }
}
