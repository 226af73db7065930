package towerlab.physics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import towerlab.scene.Block;
import towerlab.scene.Motion;
import towerlab.scene.Pose;
import towerlab.scene.Pull;
import towerlab.scene.Rotation;
import towerlab.scene.Scene;
import towerlab.scene.Table;
import towerlab.scene.Vec3;

/**
 * A scene in motion. The same scene and calls give the same bits. One thread at a time may use it; simulations share
 * nothing. Blocks are named by their index in the scene.
 */
public final class Simulation {
    public static final int STEPS_PER_SECOND = 240;
    public static final double STEP_SECONDS = 1.0 / STEPS_PER_SECOND;

    /** Nothing is computed once no point has been faster than this, in mm/s, for half a second. */
    private static final double SLEEP_SPEED = 1e-3;

    /** Which contacts to use. */
    public enum Solver {
        NEWTON,
        QUICKSTEP
    }

    /** A moment that the simulation which gave it can go back to, with the grip of every contact. */
    public static final class Checkpoint {
        private final long step;
        private final Runnable restore;

        private Checkpoint(long step, Runnable restore) {
            this.step = step;
            this.restore = restore;
        }

        public long step() {
            return step;
        }
    }

    private record BodyState(Vec3 center, Rotation rotation, Motion motion, double energyBeforeImpact) {}

    private final Scene scene;
    private final boolean maySleep;
    private final Scale scale;
    private final OdeWorld world;
    private final Stepper stepper;
    private final List<Apparatus> apparatus = new ArrayList<>();
    private final Map<Integer, Hold> holds = new TreeMap<>();

    /** Where the block of each pull that has begun was gripped, by the pull's index. */
    private final Map<Integer, Pose> pullStarts = new HashMap<>();

    private Table.Shake shake;
    private long shakeBegan;
    private long step;
    private int quietSteps;
    private double lastSubstep;

    public Simulation(Scene scene) {
        this(scene, Solver.NEWTON, true);
    }

    public Simulation(Scene scene, Solver solver, boolean maySleep) {
        this.scene = scene;
        this.maySleep = maySleep;
        shake = scene.table().shake();
        scale = Scale.of(scene);
        world = new OdeWorld(scene, solver == Solver.NEWTON ? scale.padding() : 0);
        stepper = solver == Solver.NEWTON ? new NewtonStepper(world, scale) : new QuickStepper(world);
        for (Body body : world.moving) {
            Apparatus mount = new Apparatus(body, scene.blocks().get(body.index));
            if (mount.holds()) {
                apparatus.add(mount);
            }
        }
    }

    public void step() {
        followPulls();
        if (!asleep()) {
            int substeps = stepper.substeps();
            for (int i = 0; i < substeps; i++) {
                substep(STEP_SECONDS / substeps, substeps - i);
            }
            holds.replaceAll((block, hold) -> new Hold(hold.grip(), hold.grip().target(), hold.force()));
            double speed = topSpeed();
            if (!Double.isFinite(speed)) {
                throw new ArithmeticException("the simulation's numbers overflowed at " + seconds() + " s");
            }
            quietSteps = speed < SLEEP_SPEED && !shake.active() ? quietSteps + 1 : 0;
        }
        step++;
    }

    public void run(double seconds) {
        for (long i = Math.round(seconds * STEPS_PER_SECOND); i > 0; i--) {
            step();
        }
    }

    private void substep(double h, int left) {
        lastSubstep = h;
        for (Body body : world.moving) {
            body.springs.clear();
        }
        for (Apparatus mount : apparatus) {
            mount.attach(scale.stiffness(), h);
        }
        Map<Integer, Spring> fingers = new HashMap<>();
        holds.forEach((block, hold) -> fingers.put(block, hold.attach(world.blocks.get(block), left * h, h)));
        // In the table's axes, shaking is a force on everything, like gravity.
        double shaking = shake.acceleration((step - shakeBegan) * STEP_SECONDS + STEP_SECONDS - left * h);
        stepper.advance(gravity().minus(Vec3.X.times(shaking)), h);
        fingers.forEach((block, spring) ->
                holds.computeIfPresent(block, (unused, hold) -> new Hold(hold.grip(), hold.from(), spring.force())));
    }

    private void followPulls() {
        for (int i = 0; i < scene.pulls().size(); i++) {
            Pull pull = scene.pulls().get(i);
            if (step >= Math.round(pull.at() * STEPS_PER_SECOND) && !superseded(pull)) {
                int block = scene.indexOf(pull.blockId());
                Pose start = pullStarts.computeIfAbsent(i, unused -> pose(block));
                grip(
                        block,
                        new Grip(
                                start.moved(pull.travel(seconds() + STEP_SECONDS)),
                                Double.POSITIVE_INFINITY,
                                Grip.Firmness.MACHINE));
            }
        }
    }

    private boolean superseded(Pull pull) {
        return scene.pulls().stream()
                .anyMatch(later -> later.blockId().equals(pull.blockId())
                        && later.at() > pull.at()
                        && step >= Math.round(later.at() * STEPS_PER_SECOND));
    }

    /** Takes hold of a block, or moves the hand that has it: over the next step the hand goes to the grip's target. */
    public void grip(int block, Grip grip) {
        Hold old = holds.get(block);
        if (!world.blocks.get(block).fixed && (old == null || !old.grip().equals(grip))) {
            holds.put(
                    block,
                    old == null ? new Hold(grip, pose(block), Vec3.ZERO) : new Hold(grip, old.from(), old.force()));
            quietSteps = 0;
        }
    }

    public void release(int block) {
        if (holds.remove(block) != null) {
            quietSteps = 0;
        }
    }

    /** Ends any sleep, for a caller that is about to act. */
    public void wake() {
        quietSteps = 0;
    }

    /** Gives a block a sharp blow through its center of mass, which adds this velocity, in mm/s. */
    public void strike(int block, Vec3 velocity) {
        Body body = world.blocks.get(block);
        if (!body.fixed) {
            if (topSpeed() < SLEEP_SPEED) {
                stepper.restart();
            }
            body.velocity = body.velocity.plus(velocity);
            quietSteps = 0;
        }
    }

    /** From now on the table shakes like this, starting from rest. A checkpoint does not go back on it. */
    public void setShake(Table.Shake value) {
        shake = value;
        shakeBegan = step;
        quietSteps = 0;
    }

    /** How far the shaking table is from its rest, along x. */
    public double tableOffsetMm() {
        return shake.offsetMm((step - shakeBegan) * STEP_SECONDS);
    }

    /** The scene that it started from. */
    public Scene scene() {
        return scene;
    }

    public long steps() {
        return step;
    }

    public double seconds() {
        return step * STEP_SECONDS;
    }

    /** Whether steps change nothing but the time, until the hand acts. */
    public boolean asleep() {
        return maySleep && quietSteps >= STEPS_PER_SECOND / 2;
    }

    public Pose pose(int block) {
        return world.blocks.get(block).pose();
    }

    /** No point of the block is faster, in mm/s. */
    public double speed(int block) {
        return world.blocks.get(block).topSpeed();
    }

    /** No point of any block is faster, in mm/s. */
    public double topSpeed() {
        return world.topSpeed();
    }

    /** The hand's force on a block in the last step; zero if it is not held. */
    public Vec3 handForceN(int block) {
        Hold hold = holds.get(block);
        return hold == null ? Vec3.ZERO : hold.force().times(Units.NEWTONS);
    }

    /** The force of a pivot or a hook on its block in the last step. */
    public Vec3 mountForceN(int block) {
        Vec3 sum = Vec3.ZERO;
        for (Spring spring : world.blocks.get(block).springs) {
            sum = spring.angular ? sum : sum.plus(spring.force());
        }
        return sum.times(Units.NEWTONS).minus(handForceN(block));
    }

    /** Where a block's center of mass was when the last forces were found, just before they moved it. */
    public Vec3 centerUnderForces(int block) {
        Body body = world.blocks.get(block);
        return body.center.minus(body.velocity.times(lastSubstep));
    }

    /** The torque of the hand and the mount together in the last step, about the block's center of mass, in N·mm. */
    public Vec3 holdingTorque(int block) {
        Body body = world.blocks.get(block);
        Vec3 sum = Vec3.ZERO;
        for (Spring spring : body.springs) {
            sum = sum.plus(
                    spring.angular
                            ? spring.force()
                            : spring.point.minus(centerUnderForces(block)).cross(spring.force()));
        }
        return sum.times(Units.NEWTONS);
    }

    /** The blocks as they are now. */
    public List<Block> blocks() {
        return world.blocks.stream()
                .map(body ->
                        scene.blocks().get(body.index).withPose(body.pose()).withMotion(body.motion()))
                .toList();
    }

    public Snapshot snapshot() {
        double kinetic = 0, potential = 0;
        Vec3 gravity = gravity();
        for (Body body : world.moving) {
            kinetic += body.kineticEnergy();
            potential -= body.mass * gravity.dot(body.center);
        }
        Map<Integer, Vec3> forces = new HashMap<>();
        holds.keySet().forEach(block -> forces.put(block, handForceN(block)));
        return new Snapshot(
                step,
                scene.withBlocks(blocks()),
                List.copyOf(stepper.contacts()),
                Map.copyOf(forces),
                kinetic * Units.JOULES,
                potential * Units.JOULES);
    }

    public Checkpoint checkpoint() {
        List<BodyState> states = world.moving.stream()
                .map(b -> new BodyState(b.center, b.rotation, b.motion(), b.energyBeforeImpact))
                .toList();
        Runnable contacts = stepper.remember();
        Map<Integer, Hold> oldHolds = Map.copyOf(holds);
        Map<Integer, Pose> oldStarts = Map.copyOf(pullStarts);
        int oldQuiet = quietSteps;
        return new Checkpoint(step, () -> {
            for (int i = 0; i < states.size(); i++) {
                BodyState state = states.get(i);
                world.put(i, state.center(), state.rotation(), state.motion());
                world.moving.get(i).energyBeforeImpact = state.energyBeforeImpact();
            }
            contacts.run();
            holds.clear();
            holds.putAll(oldHolds);
            pullStarts.clear();
            pullStarts.putAll(oldStarts);
            quietSteps = oldQuiet;
        });
    }

    public void restore(Checkpoint checkpoint) {
        step = checkpoint.step;
        checkpoint.restore.run();
    }

    private Vec3 gravity() {
        return scene.table().down().times(scene.gravity() / Units.METERS);
    }
}
