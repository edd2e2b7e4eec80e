package hafensim.internal.replay.analysis.report;

import hafensim.internal.sim.view.Datum;

/** A value as it stood at the end of the frame at that time. */
record Point(long nanos, Datum value) {}
