package io.brodgar.session;

import haven.Coord2d;
import haven.MCache;
import haven.UI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The sessions that a setting has to reach. */
public final class Sessions {
  /** One of them. */
  public static final class Member {
    public final UI ui;
    public volatile Coord2d offset;

    Member(UI ui) {
      this.ui = ui;
    }
  }

  private static final List<Member> MEMBERS = new CopyOnWriteArrayList<>();

  private Sessions() {}

  public static void add(UI ui) {
    MEMBERS.add(new Member(ui));
  }

  /** Null for a session that is drawn in its own place. */
  public static Coord2d offsetfor(MCache map) {
    for (Member member : MEMBERS) {
      if (member.ui.sess.glob.map.equals(map)) {
        return member.offset;
      }
    }
    return null;
  }

  public static List<Member> members() {
    return MEMBERS;
  }
}
