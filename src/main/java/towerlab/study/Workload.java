package towerlab.study;

import java.util.ArrayList;
import java.util.List;
import towerlab.scene.Block;
import towerlab.scene.Material;
import towerlab.scene.Pose;
import towerlab.scene.Pull;
import towerlab.scene.Scene;
import towerlab.scene.Tower;
import towerlab.scene.Vec3;

/**
 * A scene whose speed is measured.
 *
 * @param withBaseline whether stock ODE4J runs it too; on the large scenes that would take minutes
 */
public record Workload(String name, Scene scene, int seconds, boolean withBaseline) {
    private static final Tower EVEN = Tower.CLASSIC.withThicknessSpread(0);

    public static List<Workload> all() {
        Scene tower = scene(EVEN.blocks());
        return List.of(
                new Workload("standing", tower, 20, true),
                new Workload("pull", tower.withPulls(List.of(new Pull(0.5, "L5b", Vec3.X, 50, 85))), 3, true),
                new Workload(
                        "collapse",
                        scene(EVEN.blocks().stream()
                                .filter(b -> !b.id().equals("L3a") && !b.id().equals("L3b"))
                                .toList()),
                        3,
                        true),
                new Workload("ten-towers", scene(tenTowers()), 20, false),
                new Workload("wall", scene(wall()), 20, false));
    }

    private static Scene scene(List<Block> blocks) {
        return Scene.of(blocks).madeOf(Material.WOOD.withFriction(0.4, 0.4));
    }

    private static List<Block> tenTowers() {
        List<Block> blocks = new ArrayList<>();
        for (int tower = 0; tower < 10; tower++) {
            for (Block block : EVEN.blocks()) {
                blocks.add(
                        block.withId(tower + block.id()).withPose(block.pose().moved(Vec3.X.times(150 * tower))));
            }
        }
        return blocks;
    }

    /** 540 blocks in 18 rows, laid like bricks, so that all of them are solved together. */
    private static List<Block> wall() {
        List<Block> blocks = new ArrayList<>();
        Vec3 size = EVEN.blockSize();
        for (int row = 0; row < 18; row++) {
            for (int column = 0; column < 30; column++) {
                double x = (column + 0.3 * (row % 2)) * (size.x() + EVEN.gap());
                blocks.add(Block.box(row + "-" + column, size, Pose.at(x, 0, (row + 0.5) * size.z())));
            }
        }
        return blocks;
    }
}
