package hafensim.internal.replay.cli;

import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.serve.InterfaceTrial;
import hafensim.internal.replay.serve.Keyboard;
import hafensim.internal.replay.serve.Loopback;
import hafensim.internal.replay.serve.ServedSession;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Play a log or a scenario as a game server on loopback, for your own client.",
    sortOptions = false)
final class ServeCommand extends Task {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The UDP port on 127.0.0.1, or 0 for a free one. Default: 1870.")
  int port = Loopback.USUAL_PORT;

  @Option(names = "--wait", description = "Start to play only once the client has drawn the world.")
  boolean waits;

  @Mixin ServeOptions options = new ServeOptions();

  @Override
  int run(Console console) {
    Source source = options.source(console);
    try (Loopback socket = new Loopback(port)) {
      ServedSession served =
          options.served(
              source, options.ownPlaces(source), null, InterfaceTrial.NONE, waits, console);
      try (Keyboard keys = new Keyboard(System.in)) {
        String address = Loopback.HOST + ":" + socket.port();
        console.print(address + "\n");
        console.say("start a client with: -u anyone -C 00 -S " + address + " " + Loopback.HOST);
        console.say(keys.help());
        socket.serve(served, keys, progress -> true, console::say);
      }
      return ServeOptions.status(served);
    }
  }
}
