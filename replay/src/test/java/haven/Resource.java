package haven;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A resource, made up from its name: a crop has 20 sprouts and four stages. */
public final class Resource {
  static final class CodeEntry {
    final Map<String, String> pe = Map.of("spr", "haven.res.lib.plants.GrowingPlant");
    final Map<String, Object[]> pa = Map.of("spr", new Object[] {20});
    final List<Object> classpath = List.of();
  }

  final String name;
  final List<Object> layers = new ArrayList<>();

  Resource(String name) {
    this.name = name;
    if (isCrop()) {
      layers.add(new CodeEntry());
      List.of(0, 10, 20, 30).forEach(id -> layers.add(new FastMesh.MeshRes(id)));
    }
  }

  boolean isCrop() {
    return name.contains("/plants/");
  }
}
