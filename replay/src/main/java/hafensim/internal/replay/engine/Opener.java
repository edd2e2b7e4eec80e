package hafensim.internal.replay.engine;

import hafensim.internal.recorder.log.Detail;
import hafensim.internal.recorder.log.Log;

/** Reads a session from its start. */
public interface Opener {
  Log open(Detail detail);
}
