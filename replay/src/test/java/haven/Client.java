package haven;

import haven.iosys.tk.Toolkit;
import haven.iosys.tk.Windeye;
import haven.render.Environment;
import haven.render.Render;
import io.brodgar.session.Sessions;

/** Starts the stand-in client as a replay starts a real one: a window, a loop, and a login. */
public final class Client {
  /** At first the login screen, which has no session. */
  private volatile UI ui = new UI(null);

  private final Controls controls = new Controls();

  private Client() {}

  public static void main(String[] arguments) throws Exception {
    Client client = new Client();
    Windeye window = Toolkit.instance().window();
    Environment renderer = window.env();
    client.controls.listenTo(window);
    new Thread(() -> client.loop(renderer), "Haven UI thread").start();
    Mischief.atStart();
    Session session = new Session(new Connection(), System.getProperty("haven.authuser"));
    client.ui = new UI(session);
    Sessions.add(client.ui);
    while (true) {
      client.ui.receive(session.nextForTheInterface());
    }
  }

  /** For a profile's lines. */
  static GameUI game() {
    return (GameUI) Sessions.members().get(0).ui.getwidget(1);
  }

  static MapView view() {
    return (MapView) Sessions.members().get(0).ui.getwidget(2);
  }

  private void loop(Environment renderer) {
    while (true) {
      Render picture = renderer.render();
      controls.handTo(ui);
      ui.frame(picture);
      renderer.submit(picture);
    }
  }
}
