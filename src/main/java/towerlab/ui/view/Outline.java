package towerlab.ui.view;

import java.util.List;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.transform.Affine;
import towerlab.scene.Block;
import towerlab.scene.Part;
import towerlab.scene.Pose;
import towerlab.scene.Vec3;

/** A block's edges as glowing bars, with a see-through skin. It marks a block, or stands for one that is not there. */
public final class Outline extends Group {
    /** These stay apart for color-blind eyes. */
    public static final Color BLUE = Color.web("#0a7cff"), ORANGE = Color.web("#d55e00"), GREY = Color.web("#8a94a0");

    private final Affine transform = new Affine();
    private List<Part> parts = List.of();
    private Color color = Color.TRANSPARENT;
    private Pose pose = Pose.at(0, 0, 0);

    public Outline() {
        getTransforms().add(transform);
        setVisible(false);
    }

    public void show(Block block, Color newColor) {
        if (!block.parts().equals(parts) || !newColor.equals(color)) {
            parts = block.parts();
            color = newColor;
            getChildren().clear();
            parts.forEach(this::add);
        }
        if (!block.pose().equals(pose)) {
            pose = block.pose();
            Nodes.place(transform, pose);
        }
        setVisible(true);
    }

    public void hide() {
        setVisible(false);
    }

    private void add(Part part) {
        PhongMaterial material = Nodes.glowing(color);
        Vec3 s = part.size();
        double bar = s.smallest() / 16;
        for (int corner = 0; corner < 4; corner++) {
            double a = (corner & 1) - 0.5, b = (corner >> 1) - 0.5;
            getChildren()
                    .addAll(
                            Nodes.box(
                                    new Vec3(s.x() + bar, bar, bar),
                                    part.offset().plus(new Vec3(0, a * s.y(), b * s.z())),
                                    material),
                            Nodes.box(
                                    new Vec3(bar, s.y() + bar, bar),
                                    part.offset().plus(new Vec3(a * s.x(), 0, b * s.z())),
                                    material),
                            Nodes.box(
                                    new Vec3(bar, bar, s.z() + bar),
                                    part.offset().plus(new Vec3(a * s.x(), b * s.y(), 0)),
                                    material));
        }
        // JavaFX adds a see-through color in full, so the skin's is dimmed by its opacity.
        getChildren()
                .add(Nodes.box(
                        s.plus(new Vec3(bar, bar, bar).times(0.3)),
                        part.offset(),
                        new PhongMaterial(color.deriveColor(0, 1, 0.25, 0.25))));
    }
}
