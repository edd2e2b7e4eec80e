package hafensim.internal.sim.weather;

/**
 * How long flakes take to fall 350 units to flat ground. They tumble at random in steps of a frame,
 * so it depends on the frame rate. Each row was measured by running the served snow's physics on
 * 20,000 flakes (6,000 in the last two rows).
 */
final class FallTimes {
  private static final double[] LANDED = {
    0, .01, .03, .08, .15, .25, .35, .5, .65, .75, .85, .92, .97, .99, 1
  };

  private static final int[] FPS = {2, 5, 10, 15, 20, 30, 45, 60, 90, 144, 240, 500};

  /** For each frame rate, the hundredths of a second by which each share has landed. */
  private static final int[][] AGES = {
    {1350, 1650, 1750, 1850, 2000, 2150, 2350, 2600, 2850, 3050, 3250, 3450, 3650, 3850, 4200},
    {1340, 1500, 1540, 1620, 1680, 1780, 1880, 2000, 2120, 2180, 2260, 2320, 2400, 2480, 2600},
    {1240, 1370, 1410, 1470, 1530, 1600, 1670, 1760, 1850, 1900, 1970, 2020, 2100, 2160, 2270},
    {1200, 1313, 1360, 1413, 1467, 1527, 1587, 1667, 1740, 1787, 1847, 1900, 1967, 2027, 2153},
    {1135, 1280, 1320, 1375, 1420, 1480, 1530, 1605, 1670, 1720, 1775, 1830, 1895, 1950, 2085},
    {1110, 1223, 1263, 1317, 1360, 1413, 1457, 1520, 1580, 1620, 1673, 1723, 1780, 1840, 1943},
    {1047, 1169, 1209, 1256, 1298, 1344, 1382, 1436, 1491, 1529, 1576, 1622, 1684, 1733, 1842},
    {1032, 1123, 1162, 1210, 1250, 1292, 1328, 1378, 1427, 1463, 1507, 1552, 1610, 1663, 1787},
    {958, 1070, 1106, 1147, 1183, 1222, 1254, 1300, 1343, 1376, 1416, 1457, 1511, 1557, 1668},
    {914, 1003, 1035, 1074, 1107, 1141, 1172, 1212, 1252, 1283, 1322, 1359, 1406, 1451, 1535},
    {885, 945, 972, 1005, 1033, 1063, 1087, 1123, 1157, 1186, 1223, 1259, 1303, 1343, 1454},
    {860, 892, 905, 924, 942, 962, 980, 1005, 1035, 1060, 1089, 1121, 1160, 1198, 1270},
  };

  private static final double EARLIEST = 8.6;

  private final double[] ages = new double[LANDED.length];
  private long agesFps;

  /** The share of flakes that are still above the ground at this age. */
  double shareUp(double age, double fps) {
    if (age <= EARLIEST) {
      return 1;
    }
    interpolate(Math.round(fps));
    if (age <= ages[0]) {
      return 1;
    }
    for (int i = 1; i < ages.length; i++) {
      if (age < ages[i]) {
        double along = (age - ages[i - 1]) / (ages[i] - ages[i - 1]);
        return 1 - (LANDED[i - 1] + along * (LANDED[i] - LANDED[i - 1]));
      }
    }
    return 0;
  }

  /** The age by which half have landed. */
  double median(double fps) {
    interpolate(Math.max(Math.round(fps), 1));
    return ages[LANDED.length / 2];
  }

  /** Between rows the ages follow the logarithm of the rate. Past the ends, the end row stands. */
  private void interpolate(long fps) {
    if (fps == agesFps) {
      return;
    }
    agesFps = fps;
    int row = 1;
    while (row < FPS.length - 1 && FPS[row] < fps) {
      row++;
    }
    double low = FPS[row - 1];
    double along = StrictMath.log((double) fps / low) / StrictMath.log(FPS[row] / low);
    along = Math.max(0, Math.min(along, 1));
    for (int i = 0; i < ages.length; i++) {
      ages[i] = (AGES[row - 1][i] + along * (AGES[row][i] - AGES[row - 1][i])) / 100;
    }
  }
}
