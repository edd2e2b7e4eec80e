package haven;

/** Only holds the name of a mesh's layer. */
public final class FastMesh {
  /** A mesh, with no shape. */
  public record MeshRes(int id) {}

  private FastMesh() {}
}
