package towerlab.files;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import towerlab.input.Field;
import towerlab.input.Spelling;
import towerlab.scene.Block;
import towerlab.scene.Look;
import towerlab.scene.Material;
import towerlab.scene.Motion;
import towerlab.scene.Mount;
import towerlab.scene.Part;
import towerlab.scene.Pose;
import towerlab.scene.Rotation;
import towerlab.scene.Vec3;

/** Reads one block of a scene file, and the values that it shares with the rest of the file. */
final class BlockFields {
    static final double MAX_DISTANCE = 100_000;
    static final double MAX_SPEED = 20_000;
    static final double MAX_SPIN = 1e6;
    static final int MAX_TEXT = 200;
    private static final double MIN_SIZE = 0.5;
    private static final double MAX_SIZE = 5000;
    private static final double MAX_DENSITY = 100_000;
    private static final double MAX_FRICTION = 10;
    private static final int MAX_PARTS = 64;

    private BlockFields() {}

    static Block block(Field field, Material usual) {
        field.only(
                "id",
                "size",
                "parts",
                "position",
                "yawDeg",
                "rotation",
                "mass",
                "material",
                "velocity",
                "spinDegPerS",
                "color",
                "label",
                "fixed",
                "pivot",
                "hangFrom");
        String id = field.get("id").text(MAX_TEXT);
        if (id.isBlank()) {
            throw field.get("id").error("must not be empty.");
        }
        Motion motion = new Motion(
                vectorOrZero(field.get("velocity"), MAX_SPEED),
                vectorOrZero(field.get("spinDegPerS"), MAX_SPIN).times(Math.PI / 180));
        return new Block(
                id,
                parts(field),
                new Pose(vector(field.get("position"), MAX_DISTANCE), rotation(field)),
                motion,
                material(field.get("material"), usual),
                field.get("mass").present() ? field.get("mass").number(0.001, 1e7) : null,
                mount(field),
                look(field));
    }

    private static Mount mount(Field block) {
        Field pivot = block.get("pivot"), hook = block.get("hangFrom");
        boolean fixed = block.get("fixed").flag(false);
        if (Stream.of(fixed, pivot.present(), hook.present())
                        .filter(given -> given)
                        .count()
                > 1) {
            throw block.error("can have only one of \"fixed\", \"pivot\" and \"hangFrom\".");
        }
        if (pivot.present()) {
            Field axis = pivot.only("point", "axis").get("axis");
            Vec3 direction = axis.present() ? vector(axis, 1e6) : Vec3.Y;
            if (direction.length() == 0) {
                throw axis.error("must point somewhere; it is all zeros.");
            }
            return new Mount.Pivot(vector(pivot.get("point"), MAX_DISTANCE), direction);
        }
        return hook.present() ? new Mount.Hung(vector(hook, MAX_DISTANCE)) : fixed ? Mount.FIXED : Mount.FREE;
    }

    private static List<Part> parts(Field block) {
        if (!block.get("parts").present()) {
            return List.of(new Part(size(block.get("size")), Vec3.ZERO));
        }
        if (block.get("size").present()) {
            throw block.error("has both \"size\" and \"parts\". Keep one of them.");
        }
        List<Field> parts = block.get("parts").items(MAX_PARTS);
        if (parts.isEmpty()) {
            throw block.get("parts").error("needs at least one part.");
        }
        return parts.stream().map(BlockFields::part).toList();
    }

    private static Part part(Field part) {
        Field density = part.only("size", "offset", "density").get("density");
        return new Part(
                size(part.get("size")),
                vectorOrZero(part.get("offset"), MAX_DISTANCE),
                density.present() ? density.number(1, MAX_DENSITY) : null);
    }

    private static Rotation rotation(Field block) {
        if (!block.get("rotation").present()) {
            return Rotation.yaw(block.get("yawDeg").number(-36_000, 36_000, 0));
        }
        if (block.get("yawDeg").present()) {
            throw block.error("has both \"yawDeg\" and \"rotation\". Keep one of them.");
        }
        double[] q = block.get("rotation").numbers(4, -1.001, 1.001);
        if (Math.abs(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3] - 1) > 0.05) {
            throw block.get("rotation").error("must be a quaternion [w, x, y, z] of length 1.");
        }
        return new Rotation(q[0], q[1], q[2], q[3]).normalized();
    }

    private static Look look(Field block) {
        Field color = block.get("color");
        String code = color.present() ? color.text(MAX_TEXT).strip().toLowerCase(Locale.ROOT) : null;
        if (code != null && !code.matches("#[0-9a-f]{6}")) {
            throw color.error("must be a color such as \"#cc6633\".");
        }
        return new Look(code, block.get("label").present() ? block.get("label").text(MAX_TEXT) : "");
    }

    /** A friction that is left out follows the given one where it would otherwise be on the wrong side of it. */
    static Material material(Field field, Material usual) {
        if (field.isText()) {
            String name = field.text(MAX_TEXT).strip().toLowerCase(Locale.ROOT);
            Material preset = Material.PRESETS.get(name);
            if (preset == null) {
                throw field.error(
                        "there is no material \"" + name + "\". " + Spelling.advice(name, Material.PRESETS.keySet()));
            }
            return preset;
        }
        field.only("density", "staticFriction", "kineticFriction", "bounce");
        Field kineticField = field.get("kineticFriction");
        double kineticGiven = kineticField.number(0, MAX_FRICTION, 0);
        double stat =
                field.get("staticFriction").number(0, MAX_FRICTION, Math.max(usual.staticFriction(), kineticGiven));
        double kinetic = kineticField.present() ? kineticGiven : Math.min(usual.kineticFriction(), stat);
        if (kinetic > stat) {
            throw kineticField.error("must not be greater than staticFriction (" + stat + ").");
        }
        return new Material(
                field.get("density").number(1, MAX_DENSITY, usual.density()),
                stat,
                kinetic,
                field.get("bounce").number(0, 1, usual.bounce()));
    }

    static Vec3 size(Field field) {
        return vector(field.numbers(3, MIN_SIZE, MAX_SIZE));
    }

    static Vec3 vector(Field field, double limit) {
        return vector(field.numbers(3, -limit, limit));
    }

    private static Vec3 vectorOrZero(Field field, double limit) {
        return field.present() ? vector(field, limit) : Vec3.ZERO;
    }

    private static Vec3 vector(double[] v) {
        return new Vec3(v[0], v[1], v[2]);
    }
}
