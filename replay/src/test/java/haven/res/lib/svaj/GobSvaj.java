package haven.res.lib.svaj;

/** The attribute of an object that sways. */
public final class GobSvaj {}
