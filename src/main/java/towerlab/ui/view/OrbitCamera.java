package towerlab.ui.view;

import javafx.animation.AnimationTimer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import towerlab.scene.Bounds;
import towerlab.scene.Vec3;

/** Circles a subject. What the user does takes effect at once; framing glides. */
public final class OrbitCamera {
    private static final double GLIDE_SECONDS = 0.15;

    /** The room left around the subject. */
    private static final double AIR = 1.15;

    private final ObjectProperty<Viewpoint> now = new SimpleObjectProperty<>(new Viewpoint(Vec3.ZERO, -55, 18, 800));
    private Viewpoint goal = now.get();
    private Bounds subject = new Bounds(Vec3.ZERO, Vec3.ZERO);
    private double aspect = 1.5;
    private long lastFrame;

    private final AnimationTimer glide = new AnimationTimer() {
        @Override
        public void handle(long time) {
            double share = lastFrame == 0 ? 0.1 : 1 - Math.exp(-(time - lastFrame) / 1e9 / GLIDE_SECONDS);
            lastFrame = time;
            Viewpoint from = now.get();
            Vec3 way = goal.target().minus(from.target());
            if (way.length() + Math.abs(goal.distance() - from.distance()) < goal.distance() / 2000) {
                set(goal);
            } else {
                now.set(from.moved(way.times(share), Math.pow(goal.distance() / from.distance(), share)));
            }
        }
    };

    public ReadOnlyObjectProperty<Viewpoint> viewpoint() {
        return now;
    }

    public void set(Viewpoint viewpoint) {
        glide.stop();
        goal = viewpoint;
        now.set(viewpoint);
    }

    public boolean gliding() {
        return !goal.equals(now.get());
    }

    public void orbit(double aroundDeg, double upDeg) {
        goal = goal.turned(aroundDeg, upDeg);
        now.set(now.get().turned(aroundDeg, upDeg));
    }

    /** Shifts the target, and multiplies the distance. */
    public void move(Vec3 by, double distanceFactor) {
        goal = goal.moved(by, distanceFactor);
        now.set(now.get().moved(by, distanceFactor));
    }

    /** Glides to show all of the subject. */
    public void frame(Bounds newSubject) {
        subject = newSubject;
        glideTo(new Viewpoint(subject.center(), goal.azimuthDeg(), goal.elevationDeg(), fit(subject)));
    }

    public void frameAtOnce(Bounds newSubject) {
        frame(newSubject);
        set(goal);
    }

    /** Keeps up with a subject that has grown, and keeps the user's zoom and shift. */
    public void follow(Bounds grown) {
        glideTo(goal.moved(grown.center().minus(subject.center()), fit(grown) / fit(subject)));
        subject = grown;
    }

    void setAspect(double widthOverHeight) {
        aspect = widthOverHeight;
    }

    private void glideTo(Viewpoint viewpoint) {
        goal = viewpoint;
        lastFrame = 0;
        glide.start();
    }

    private double fit(Bounds bounds) {
        double wide = bounds.size().withZ(0).length(), up = Math.toRadians(goal.elevationDeg());
        double tall = bounds.size().z() * Math.cos(up) + wide * Math.sin(up);
        return AIR * Math.max(20, Math.max(tall, wide / aspect) / 2) / Lens.HALF_FIELD + wide / 2;
    }
}
