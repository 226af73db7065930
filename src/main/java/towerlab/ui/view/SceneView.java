package towerlab.ui.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;
import towerlab.scene.Block;
import towerlab.scene.Bounds;
import towerlab.scene.Scene;
import towerlab.scene.Vec3;
import towerlab.ui.Appearance;

/** A scene in 3D, with a camera that the user can move. Places add their own marks, in 3D or flat on top. */
public final class SceneView extends Pane {
    /** What the table was drawn for. */
    private record Setting(Vec3 center, double reach, double edgeX, boolean dark) {}

    private final Appearance appearance;
    private final Group table = new Group();
    private final Group blocks = new Group();
    private final Group marks = new Group();
    private final Pane overlay = new Pane();
    private final SubScene space =
            new SubScene(new Group(Lights.create(), table, blocks, marks), 1, 1, true, SceneAntialiasing.BALANCED);
    private final PerspectiveCamera eye = new PerspectiveCamera(true);
    private final Affine eyePose = new Affine();
    private final OrbitCamera camera = new OrbitCamera();
    private final ReadOnlyObjectWrapper<Lens> lens = new ReadOnlyObjectWrapper<>();
    private final Rectangle clip = new Rectangle();
    private List<BlockNode> nodes = List.of();
    private Scene scene = Scene.of(List.of());
    private Supplier<Bounds> subject = () -> Bounds.around(scene.blocks());
    private double shakeMm;
    private @Nullable Setting setting;
    private @Nullable Shadow shadow;

    public SceneView(Appearance appearance) {
        this.appearance = appearance;
        eye.setFieldOfView(Lens.FIELD_DEG);
        eye.getTransforms().add(eyePose);
        space.setCamera(eye);
        space.setMouseTransparent(true);
        space.setManaged(false);
        overlay.setMouseTransparent(true);
        overlay.setManaged(false);
        overlay.setClip(clip);
        getChildren().addAll(space, overlay);
        setMinSize(0, 0);
        setFocusTraversable(true);
        camera.viewpoint().subscribe(this::aim);
        appearance.dark().subscribe(() -> setTable(true));
        setTable(true);
        aim();
        CameraControls.install(this);
    }

    public void show(Scene next) {
        show(next, 0);
    }

    /** Shows a scene whose table is shaken this far along x. */
    public void show(Scene next, double tableOffsetMm) {
        scene = next;
        shakeMm = tableOffsetMm;
        List<BlockNode> wanted = new ArrayList<>();
        boolean moved = false;
        for (Block block : next.blocks()) {
            int i = wanted.size();
            BlockNode node = i < nodes.size() && nodes.get(i).depicts(block) ? nodes.get(i) : new BlockNode(block);
            moved |= node.moveTo(block.pose());
            wanted.add(node);
        }
        boolean rebuilt = !wanted.equals(nodes);
        if (rebuilt) {
            nodes = wanted;
            blocks.getChildren().setAll(wanted);
        }
        setTable(rebuilt);
        if (shadow != null && (moved || rebuilt)) {
            shadow.paint(next.blocks());
        }
        aim();
    }

    /** The scene that is shown. */
    public Scene scene() {
        return scene;
    }

    public OrbitCamera camera() {
        return camera;
    }

    public Lens lens() {
        return lens.get();
    }

    /** Changes whenever flat marks must be drawn again because the camera or the size changed. */
    public ReadOnlyObjectProperty<Lens> lensProperty() {
        return lens.getReadOnlyProperty();
    }

    /** For marks in 3D, in the table's coordinates. They are drawn after the blocks, so they may be see-through. */
    public Group marks() {
        return marks;
    }

    /** For flat marks over the whole view, in its pixels. */
    public Pane overlay() {
        return overlay;
    }

    /** The block at a pixel of the view. */
    public Optional<Ray.Hit> pick(double x, double y) {
        return lens().ray(x, y).first(scene.blocks());
    }

    /** Says what framing should show, if not just the blocks. */
    public void setSubject(Supplier<Bounds> newSubject) {
        subject = newSubject;
    }

    public void frame() {
        camera.frame(subject.get());
    }

    public void frameAtOnce() {
        camera.frameAtOnce(subject.get());
    }

    @Override
    public void resize(double width, double height) {
        super.resize(width, height);
        space.setWidth(width);
        space.setHeight(height);
        overlay.resize(width, height);
        clip.setWidth(width);
        clip.setHeight(height);
        if (width > 0 && height > 0) {
            camera.setAspect(width / height);
        }
        aim();
    }

    /** The table's pool of light and the shadow's sheet suit the blocks, and stay put while those only move. */
    private void setTable(boolean refit) {
        Double edge = scene.table().edgeX();
        Setting old = setting;
        Vec3 center = old != null ? old.center() : Vec3.ZERO;
        double reach = old != null ? old.reach() : 300;
        if (refit && !scene.blocks().isEmpty()) {
            Bounds bounds = Bounds.around(scene.blocks());
            double needed = Math.max(bounds.size().length(), 200);
            if (needed > 1.5 * reach
                    || needed < reach / 2
                    || bounds.center().withZ(0).distance(center) > reach / 2) {
                center = bounds.center().withZ(0);
                reach = needed;
            }
        }
        Setting wanted = new Setting(
                center,
                reach,
                edge != null ? edge : Double.POSITIVE_INFINITY,
                appearance.dark().get());
        if (!wanted.equals(old)) {
            setting = wanted;
            shadow = new Shadow(center, 1.6 * reach, wanted.edgeX());
            shadow.paint(scene.blocks());
            table.getChildren().setAll(new TableNode(center, reach, wanted.edgeX(), wanted.dark()), shadow.node());
            space.setFill(TableNode.backdrop(wanted.dark()));
        }
    }

    private void aim() {
        Viewpoint from = camera.viewpoint().get().moved(Vec3.X.times(-shakeMm), 1);
        Lens now = Lens.of(from, scene.table().tiltDeg(), getWidth(), getHeight());
        if (!now.equals(lens.get())) {
            eye.setNearClip(from.distance() / 20);
            eye.setFarClip(from.distance() * 60);
            Nodes.place(eyePose, now.right(), now.down(), now.forward(), now.eye());
            lens.set(now);
        }
    }
}
