package io.brodgar.session;

import haven.Session;
import haven.UI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The sessions that a setting has to reach. */
public final class Sessions {
  /** One of them. */
  public static final class Member {
    public final UI ui = new UI();
  }

  private static final List<Member> MEMBERS = new CopyOnWriteArrayList<>();

  private Sessions() {}

  public static void add(Session session) {
    Member member = new Member();
    member.ui.sess = session;
    MEMBERS.add(member);
  }

  public static List<Member> members() {
    return MEMBERS;
  }
}
