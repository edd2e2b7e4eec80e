package hafensim.internal.replay.client.guest.read;

import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.OwnField;
import java.util.Collection;
import java.util.List;

/** Reads the columns that a profile adds to the table of objects. */
final class OwnColumns {
  private final ClientReader reader;
  private final Object glob;

  OwnColumns(ClientReader reader, Object glob) {
    this.reader = reader;
    this.glob = glob;
  }

  /** Every column of one object. */
  List<Datum> of(Object gob) {
    return of(gob, reader.profile.objects().keySet());
  }

  List<Datum> of(Object gob, Collection<OwnField> columns) {
    return columns.stream().map(column -> reader.read(column, glob, gob)).toList();
  }
}
