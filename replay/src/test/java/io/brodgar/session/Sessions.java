package io.brodgar.session;

import haven.Coord;
import haven.MCache;
import haven.Session;
import haven.UI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The sessions that a setting has to reach. */
public final class Sessions {
  /** One of them. */
  public static final class Member {
    public final UI ui = new UI();
    public volatile Coord offset;
  }

  private static final List<Member> MEMBERS = new CopyOnWriteArrayList<>();

  private Sessions() {}

  public static void add(Session session) {
    Member member = new Member();
    member.ui.sess = session;
    MEMBERS.add(member);
  }

  /** Null for a session that is drawn in its own place. */
  public static Coord offsetfor(MCache map) {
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
