package towerlab.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import towerlab.input.Field;
import towerlab.input.Spelling;
import towerlab.physics.Contact;
import towerlab.physics.Proximity;
import towerlab.physics.Settling;
import towerlab.scene.Block;
import towerlab.scene.Material;
import towerlab.scene.Pull;
import towerlab.scene.Scene;
import towerlab.scene.Table;
import towerlab.scene.Tower;
import towerlab.scene.Vec3;

/** Reads {@code *.scene.json}, as docs/scenes.md describes it. */
public final class SceneFile {
    private static final String FORMAT = "towerlab-scene";
    private static final int VERSION = 1;
    private static final int MAX_ACTIONS = 100;

    /** Blocks may overlap by this share of the thinner one; the solver eases them apart. */
    private static final double OVERLAP_SHARE = 0.05;

    private SceneFile() {}

    public static Scene read(Path file) {
        Field root = Formats.open(file, FORMAT, VERSION)
                .only("format", "version", "gravity", "material", "table", "tower", "blocks", "actions");
        Material material = BlockFields.material(root.get("material"), Material.WOOD);
        Scene empty = new Scene(
                root.get("gravity").number(0, 300, Scene.EARTH_GRAVITY),
                table(root.get("table"), material),
                List.of(),
                List.of());
        List<Block> blocks = new ArrayList<>(tower(root.get("tower"), empty, material));
        Set<String> ids = new HashSet<>(blocks.stream().map(Block::id).toList());
        for (Field field : root.get("blocks").items(Scene.MAX_BLOCKS - blocks.size())) {
            Block block = BlockFields.block(field, material);
            if (!ids.add(block.id())) {
                throw field.get("id").error("\"" + block.id() + "\" is used twice. Give each block its own id.");
            }
            blocks.add(block);
        }
        Scene scene = empty.withBlocks(blocks);
        refuseOverlaps(root.get("blocks"), scene);
        return scene.withPulls(root.get("actions").items(MAX_ACTIONS).stream()
                .map(action -> pull(action, scene))
                .toList());
    }

    private static List<Block> tower(Field field, Scene world, Material material) {
        if (!field.present()) {
            return List.of();
        }
        Tower tower = TowerFields.tower(field);
        List<Block> blocks = tower.blocks().stream()
                .map(block -> block.withMaterial(material))
                .toList();
        return tower.thicknessSpread() > 0
                ? Settling.settled(world.withBlocks(blocks)).blocks()
                : blocks;
    }

    private static Table table(Field field, Material usual) {
        Field edge = field.only("tiltDeg", "edgeX", "material").get("edgeX");
        return new Table(
                field.get("tiltDeg").number(-90, 90, 0),
                edge.present() ? edge.number(-Table.REACH / 2, Table.REACH / 2) : null,
                BlockFields.material(field.get("material"), usual),
                Table.Shake.NONE);
    }

    private static Pull pull(Field field, Scene scene) {
        String id = field.only("at", "pull", "direction", "speed", "distance")
                .get("pull")
                .text(BlockFields.MAX_TEXT);
        if (scene.indexOf(id) < 0) {
            throw field.get("pull")
                    .error("there is no block \"" + id + "\". "
                            + Spelling.advice(
                                    id, scene.blocks().stream().map(Block::id).toList()));
        }
        Field way = field.get("direction");
        Vec3 direction = way.present()
                ? BlockFields.vector(way, 1e6)
                : scene.blocks().get(scene.indexOf(id)).pose().rotation().apply(Vec3.X);
        if (direction.length() == 0) {
            throw way.error("must point somewhere; it is all zeros.");
        }
        return new Pull(
                field.get("at").number(0, 1e6, 0),
                id,
                direction,
                field.get("speed").number(0.001, BlockFields.MAX_SPEED, 50),
                field.get("distance").number(0, BlockFields.MAX_DISTANCE, 85));
    }

    private static void refuseOverlaps(Field blocks, Scene scene) {
        Proximity.firstOverlap(scene, OVERLAP_SHARE).ifPresent(overlap -> {
            String other = switch (overlap.other()) {
                case Contact.TABLE -> "the table";
                case Contact.FLOOR -> "the floor";
                default -> "\"" + scene.blocks().get(overlap.other()).id() + "\"";
            };
            throw blocks.error(String.format(
                    Locale.ROOT,
                    "\"%s\" overlaps %s by %.2f mm. A position is the block's center; move it clear.",
                    scene.blocks().get(overlap.block()).id(),
                    other,
                    overlap.depthMm()));
        });
    }
}
