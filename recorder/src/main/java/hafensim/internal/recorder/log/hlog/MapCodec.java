package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.sim.input.Input;

/** The map's events, to and from Protobuf. */
final class MapCodec {
  private MapCodec() {}

  static Proto.Grid encode(Input.Grid grid) {
    Proto.Grid.Builder out =
        Proto.Grid.newBuilder().setX(grid.x()).setY(grid.y()).setIdentity(grid.identity());
    grid.tiles()
        .forEach(
            tiles ->
                out.addTiles(
                    Proto.Grid.Tiles.newBuilder()
                        .setResource(tiles.resource())
                        .setCount(tiles.count())));
    return out.build();
  }

  static Input.Grid decode(Proto.Grid grid) {
    return new Input.Grid(
        grid.getX(),
        grid.getY(),
        grid.getIdentity(),
        grid.getTilesList().stream()
            .map(tiles -> new Input.Tiles(tiles.getResource(), tiles.getCount()))
            .toList());
  }

  static Proto.KeptGrids encode(Input.GridsDropped drop) {
    return Proto.KeptGrids.newBuilder()
        .setLeft(drop.left())
        .setTop(drop.top())
        .setRight(drop.right())
        .setBottom(drop.bottom())
        .build();
  }

  static Input.GridsDropped decode(Proto.KeptGrids kept) {
    return new Input.GridsDropped(kept.getLeft(), kept.getTop(), kept.getRight(), kept.getBottom());
  }
}
