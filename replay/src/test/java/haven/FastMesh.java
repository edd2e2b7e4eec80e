package haven;

/** Only holds the name of a mesh's layer. */
final class FastMesh {
  record MeshRes(int id) {}

  private FastMesh() {}
}
