package towerlab.scene;

/** A point or a direction. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 X = new Vec3(1, 0, 0);
    public static final Vec3 Y = new Vec3(0, 1, 0);
    public static final Vec3 Z = new Vec3(0, 0, 1);

    public Vec3 plus(Vec3 o) {
        return new Vec3(x + o.x, y + o.y, z + o.z);
    }

    public Vec3 minus(Vec3 o) {
        return new Vec3(x - o.x, y - o.y, z - o.z);
    }

    public Vec3 times(double s) {
        return new Vec3(x * s, y * s, z * s);
    }

    public double dot(Vec3 o) {
        return x * o.x + y * o.y + z * o.z;
    }

    public Vec3 cross(Vec3 o) {
        return new Vec3(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distance(Vec3 o) {
        return minus(o).length();
    }

    /** The same direction with length 1; zero stays zero. */
    public Vec3 unit() {
        double length = length();
        return length == 0 ? ZERO : times(1 / length);
    }

    /** The same direction, no longer than {@code limit}. */
    public Vec3 limited(double limit) {
        double length = length();
        return length <= limit ? this : times(limit / length);
    }

    public Vec3 withZ(double newZ) {
        return new Vec3(x, y, newZ);
    }

    public double smallest() {
        return Math.min(x, Math.min(y, z));
    }

    /** The coordinate along axis 0, 1 or 2. */
    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3 with(int axis, double value) {
        return new Vec3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
    }

    public double largest() {
        return Math.max(x, Math.max(y, z));
    }

    /** The axis that it points most nearly along, either way. */
    public int mainAxis() {
        return Math.abs(x) >= Math.max(Math.abs(y), Math.abs(z)) ? 0 : Math.abs(y) >= Math.abs(z) ? 1 : 2;
    }
}
