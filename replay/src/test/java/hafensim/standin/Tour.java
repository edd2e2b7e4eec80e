package hafensim.standin;

import haven.Coord3f;
import haven.MapView;
import haven.Session;
import haven.Utils;
import io.brodgar.ambience.Ambience;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;

/**
 * Plays a recording through the stand-in client on one thread, at 30 even frames a second of a
 * virtual clock, with its own sky on. After the recording come the camera's grids, each as {@code
 * X,Y@MILLISECONDS}.
 */
public final class Tour {
  private Tour() {}

  public static void main(String[] arguments) throws IOException {
    Utils.VIRTUAL_NANOS.set(0);
    Session session = new Session(Runnable::run);
    MapView view = new MapView(session.glob);
    Ambience.cloudson = true;
    Iterator<Script.Line> lines = Script.read(Path.of(arguments[0]));
    Script.Line line = lines.next();
    for (long frame = 1; line != null; frame++) {
      long nanos = frame * 1_000_000_000 / 30;
      for (; line != null && line.nanos() <= nanos; line = lines.hasNext() ? lines.next() : null) {
        Utils.VIRTUAL_NANOS.set(line.nanos());
        StandIn.deliver(session, line);
      }
      for (int i = 1; i < arguments.length; i++) {
        int[] stop =
            Stream.of(arguments[i].split("[,@]", -1)).mapToInt(Integer::parseInt).toArray();
        if (stop[2] * 1_000_000L <= nanos) {
          view.centre = new Coord3f(stop[0] * 1100 + 1, stop[1] * 1100 + 1099, 0);
        }
      }
      Utils.VIRTUAL_NANOS.set(nanos);
      session.glob.ctick();
      view.tick();
    }
    System.out.println("the game ran to its end");
  }
}
