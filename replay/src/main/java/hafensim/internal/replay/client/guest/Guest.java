package hafensim.internal.replay.client.guest;

import hafensim.internal.recorder.proto.LinkProto.Batch;
import hafensim.internal.recorder.proto.LinkProto.Failure;
import hafensim.internal.recorder.proto.LinkProto.Names;
import hafensim.internal.recorder.proto.LinkProto.Reply;
import hafensim.internal.recorder.proto.LinkProto.Request;
import hafensim.internal.replay.client.guest.drive.Driver;
import hafensim.internal.replay.client.guest.link.BatchEvents;
import hafensim.internal.replay.client.guest.link.Fault;
import hafensim.internal.replay.client.guest.link.FieldCodec;
import hafensim.internal.replay.client.guest.link.Link;
import hafensim.internal.replay.client.guest.link.Packets;
import hafensim.internal.replay.client.guest.outside.Isolation;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The guest's entry point. It replies to each of the host's requests until its pipe closes, even if
 * the client crashes, hangs or ends the process.
 */
public final class Guest {
  /** The property that shows what the client prints. */
  public static final String SHOW_OUTPUT = "hafensim.clientOutput";

  public static final long ENDLESS_PATIENCE = -1;

  private final Link link =
      new Link(
          new FileInputStream(FileDescriptor.in),
          new Packets.Out(new FileOutputStream(FileDescriptor.out)));
  private final Answers answers = new Answers();
  private final Watchdog watchdog;

  /** What the request in hand has come to so far, which even a failure has to tell. */
  private final List<List<Datum>> kept = new ArrayList<>();

  private int stepsDone;

  /** Whether the client is at an input or a frame. */
  private boolean ticking;

  private Guest(long patienceNanos, Exit exit) {
    watchdog = new Watchdog(patienceNanos, this::lastWords, exit);
  }

  /** Takes how long the client may work on one request, in nanoseconds, and an {@link Exit}. */
  public static void main(String[] arguments) {
    Exit exit = Exit.valueOf(arguments[1]);
    try {
      Isolation.enter();
      new Guest(Long.parseLong(arguments[0]), exit).serve();
    } catch (IOException | RuntimeException | Error e) {
      // Usually the host has finished with us, and nobody reads this.
      System.err.println("the guest stops: " + e);
    } finally {
      exit.now();
    }
  }

  private void serve() throws IOException {
    link.send(Reply.getDefaultInstance());
    if (!Boolean.getBoolean(SHOW_OUTPUT)) {
      // It goes to a file, which a talkative client must not fill.
      System.err.close();
    }
    answers.noteFreshStart();
    while (true) {
      link.send(reply(link.receive(Request.parser())));
    }
  }

  private Reply reply(Request request) throws IOException {
    kept.clear();
    stepsDone = 0;
    ticking = false;
    try {
      if (!request.hasBatch()) {
        return watchdog.watch(
            () -> answers.to(request), request.hasStart() || request.hasFindLeaks());
      }
      run(request.getBatch());
    } catch (RuntimeException | Error e) {
      if (Boolean.getBoolean(SHOW_OUTPUT)) {
        e.printStackTrace();
      }
      return failure(answers.fault(e, ticking));
    }
    return keptRows().build();
  }

  private void run(Batch batch) throws IOException {
    Driver driver = answers.driver();
    BatchEvents events = new BatchEvents(batch);
    Iterator<Long> frameNanos = batch.getFrameNanosList().iterator();
    Iterator<Names> keptFields = batch.getKeptFieldsList().iterator();
    List<Event> inside = new ArrayList<>();
    List<Field> fields = List.of();
    for (Batch.Step step : batch.getStepsList()) {
      switch (step) {
        case EVENT -> {
          Event event = events.next();
          tick(() -> driver.apply(event));
        }
        case EVENT_INSIDE -> inside.add(events.next());
        case FRAME -> {
          tick(() -> driver.frame(frameNanos.next(), List.copyOf(inside)));
          inside.clear();
        }
        case KEEP -> {
          fields = FieldCodec.decodeFields(keptFields.next());
          keep(driver, fields);
        }
        case KEEP_SAME -> keep(driver, fields);
        case UNRECOGNIZED -> throw new IOException("the host has sent an unknown step");
      }
    }
  }

  private void tick(Runnable work) {
    ticking = true;
    watchdog.watch(work, !answers.driver().hasRunAFrame());
    ticking = false;
    stepsDone++;
  }

  private void keep(Driver driver, List<Field> fields) {
    kept.add(watchdog.watch(() -> driver.read(fields), false));
  }

  private Reply.Builder keptRows() {
    return Reply.newBuilder().setRows(FieldCodec.encodeRows(kept));
  }

  private Reply failure(Fault fault) {
    return keptRows()
        .setFailure(
            Failure.newBuilder()
                .setKind(fault.kind())
                .setStepsDone(stepsDone)
                .addAllLines(fault.lines()))
        .build();
  }

  /** Takes no lines if the client is ending its process, whose status then tells the rest. */
  private void lastWords(List<String> lines) {
    try {
      link.send(failure(new Fault(Failure.Kind.HUNG, lines)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
