package hafensim.internal.replay.client.host;

import hafensim.internal.recorder.proto.LinkProto.Failure;
import hafensim.internal.recorder.proto.LinkProto.Reply;
import hafensim.internal.recorder.proto.LinkProto.Request;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.ClientCrash;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;

/** Sends requests to one guest, and turns its failures into messages for the user. */
final class GuestRequests {
  private final GuestProcess guest;
  private final ClientBuild build;
  private boolean gone;

  GuestRequests(GuestProcess guest, ClientBuild build) {
    this.guest = guest;
    this.build = build;
  }

  boolean gone() {
    return gone;
  }

  /**
   * A guest that has ended may have left its reason, so a failure to write is left for the reply.
   */
  void send(Request.Builder request) {
    try {
      guest.link.send(request.build());
    } catch (IOException ended) {
      gone = true;
    }
  }

  /** If the guest has ended, the reply is a failure that says how. */
  Reply receive() {
    try {
      Reply reply = guest.link.receive(Reply.parser());
      gone |= reply.getFailure().getKind() == Failure.Kind.HUNG;
      return reply.hasFailure() && reply.getFailure().getLinesCount() == 0
          ? ended(reply.toBuilder(), reply.getFailure().getStepsDone(), new EOFException())
          : reply;
    } catch (IOException e) {
      return ended(Reply.newBuilder(), -1, e);
    }
  }

  private Reply ended(Reply.Builder reply, int stepsDone, IOException cause) {
    gone = true;
    return reply
        .setFailure(
            Failure.newBuilder()
                .setKind(Failure.Kind.HUNG)
                .setStepsDone(stepsDone)
                .addLines("it ends its process, with status " + guest.exitStatus(cause)))
        .build();
  }

  /** For what is no step of a session. Only a line of the profile can crash the client there. */
  Reply ask(Request.Builder request) {
    send(request);
    Reply reply = receive();
    if (reply.hasFailure()) {
      throw refusal(reply.getFailure());
    }
    return reply;
  }

  RuntimeException refusal(Failure failure) {
    List<String> lines = failure.getLinesList();
    if (failure.getKind() == Failure.Kind.CRASHED) {
      return new ClientCrash(lines.get(0), lines.subList(1, lines.size()));
    }
    return failure.getKind() == Failure.Kind.REFUSED
        ? new BadInput(lines.get(0))
        : build.undrivable(String.join(" ", lines.subList(0, Math.min(lines.size(), 2))));
  }
}
