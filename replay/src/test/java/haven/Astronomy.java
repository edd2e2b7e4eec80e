package haven;

import java.awt.Color;

/** The last {@code astro}. */
record Astronomy(
    double dt,
    double mp,
    double yt,
    boolean night,
    Color mc,
    int is,
    double sp,
    double sd,
    double years,
    double ym,
    double md) {}
