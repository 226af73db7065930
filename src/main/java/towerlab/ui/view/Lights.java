package towerlab.ui.view;

import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import towerlab.scene.Vec3;

/** Light from three sides, so that neighbouring faces differ from any angle. JavaFX uses no more than three. */
final class Lights {
    /** The way that the main light shines. */
    static final Vec3 KEY = new Vec3(0.3, 0.55, -0.78).unit();

    private Lights() {}

    static Group create() {
        return new Group(
                new AmbientLight(Color.gray(0.58)),
                shining(KEY, Color.color(0.56, 0.54, 0.5)),
                shining(new Vec3(-0.85, 0.5, -0.1), Color.color(0.2, 0.19, 0.17)),
                shining(new Vec3(0.3, -0.9, -0.05), Color.gray(0.36)));
    }

    private static DirectionalLight shining(Vec3 way, Color color) {
        DirectionalLight light = new DirectionalLight(color);
        light.setDirection(new Point3D(way.x(), way.y(), way.z()));
        return light;
    }
}
