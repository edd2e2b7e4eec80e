package hafensim.internal.replay.client.host;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.client.guest.link.Link;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.view.Datum;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The requests to one guest, and what its failures mean to the user. */
final class Conversation {
  /** Writes a request's arguments. */
  interface Arguments {
    void write() throws IOException;
  }

  /**
   * What went wrong.
   *
   * @param stepsDone how many steps of the batch came before it; -1 if the guest could not say
   */
  record Failure(Link.Reply reply, int stepsDone, List<String> lines) {}

  /** The values that were kept, and then the answer or the failure. */
  record Reply<T>(List<List<Datum>> kept, @Nullable T answer, @Nullable Failure failure) {}

  final Link link;
  private final GuestProcess guest;
  private final ClientBuild build;
  private boolean gone;

  Conversation(GuestProcess guest, ClientBuild build) {
    this.guest = guest;
    this.link = guest.link;
    this.build = build;
  }

  boolean gone() {
    return gone;
  }

  /**
   * A guest that has ended may have left its reason, so a failure to write is left for the reply.
   */
  void tell(Link.Request request, Arguments arguments) {
    try {
      link.write(request);
      arguments.write();
    } catch (IOException ended) {
      gone = true;
    }
  }

  /** The same for a request that has a reply. */
  void send(Link.Request request, Arguments arguments) {
    tell(
        request,
        () -> {
          arguments.write();
          link.out.flush();
        });
  }

  <T> Reply<T> receive(Link.Reader<T> answer) {
    List<List<Datum>> kept = List.of();
    Failure failure;
    IOException cause = new EOFException();
    try {
      kept = link.readKept();
      Link.Reply reply = link.read(Link.Reply.class);
      if (reply == Link.Reply.DONE) {
        return new Reply<>(kept, answer.read(), null);
      }
      failure = new Failure(reply, link.in.readInt(), link.readList(link::readText));
    } catch (IOException e) {
      failure = new Failure(Link.Reply.HUNG, -1, List.of());
      cause = e;
    }
    gone = failure.reply() == Link.Reply.HUNG;
    if (failure.lines().isEmpty()) {
      String why = "it ends its process, with status " + guest.exitStatus(cause);
      failure = new Failure(failure.reply(), failure.stepsDone(), List.of(why));
    }
    return new Reply<>(kept, null, failure);
  }

  /** For what is no step of a session. Only a line of the profile can crash the client there. */
  <T> T ask(Link.Request request, Arguments arguments, Link.Reader<T> answer) {
    send(request, arguments);
    Reply<T> reply = receive(answer);
    if (reply.failure() != null) {
      throw refusal(reply.failure());
    }
    return requireNonNull(reply.answer());
  }

  RuntimeException refusal(Failure failure) {
    List<String> lines = failure.lines();
    if (failure.reply() == Link.Reply.CRASHED) {
      return new ClientCrash(lines.get(0), lines.subList(1, lines.size()));
    }
    return failure.reply() == Link.Reply.REFUSED
        ? new BadInput(lines.get(0))
        : build.undrivable(String.join(" ", lines.subList(0, Math.min(lines.size(), 2))));
  }
}
