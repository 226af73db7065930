package towerlab.scene;

/** A unit quaternion. Uses StrictMath, whose results are the same bits on every machine. */
public record Rotation(double w, double x, double y, double z) {
    public static final Rotation NONE = new Rotation(1, 0, 0, 0);

    /** A right-handed turn about the vector's direction, by its length in radians. */
    public static Rotation of(Vec3 turn) {
        double half = turn.length() / 2;
        Vec3 v = turn.unit().times(StrictMath.sin(half));
        return new Rotation(StrictMath.cos(half), v.x(), v.y(), v.z());
    }

    public static Rotation yaw(double degrees) {
        return of(Vec3.Z.times(Math.toRadians(degrees)));
    }

    public Vec3 apply(Vec3 v) {
        Vec3 axis = new Vec3(x, y, z);
        Vec3 t = axis.cross(v).times(2);
        return v.plus(t.times(w)).plus(axis.cross(t));
    }

    /** First {@code o}, then this. */
    public Rotation after(Rotation o) {
        return new Rotation(
                w * o.w - x * o.x - y * o.y - z * o.z,
                w * o.x + x * o.w + y * o.z - z * o.y,
                w * o.y - x * o.z + y * o.w + z * o.x,
                w * o.z + x * o.y - y * o.x + z * o.w);
    }

    public Rotation inverse() {
        return new Rotation(w, -x, -y, -z);
    }

    public Rotation normalized() {
        double length = Math.sqrt(w * w + x * x + y * y + z * z);
        return new Rotation(w / length, x / length, y / length, z / length);
    }

    /** The shortest turn from this to {@code goal}, as axis times radians. */
    public Vec3 turnTo(Rotation goal) {
        Rotation d = goal.after(inverse());
        Vec3 axis = new Vec3(d.x, d.y, d.z).times(d.w < 0 ? -1 : 1);
        return axis.unit().times(2 * StrictMath.atan2(axis.length(), Math.abs(d.w)));
    }

    /** The x axis laid level, or the y axis where x stands upright. */
    public Vec3 levelAxis() {
        Vec3 along = apply(Vec3.X);
        return (Math.abs(along.z()) < 0.7 ? along : apply(Vec3.Y)).withZ(0).unit();
    }

    /** Where the x axis points, seen from above. */
    public double yawDeg() {
        Vec3 along = apply(Vec3.X);
        return Math.toDegrees(StrictMath.atan2(along.y(), along.x()));
    }

    /** How far the z axis leans from the vertical. */
    public double tiltDeg() {
        return Math.toDegrees(StrictMath.acos(
                Math.max(-1, Math.min(1, apply(Vec3.Z).z()))));
    }
}
