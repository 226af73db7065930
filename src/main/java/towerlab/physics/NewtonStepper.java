package towerlab.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import towerlab.scene.Vec3;

/** TowerLab's own contacts: find them, solve each island's velocities, and let ODE4J integrate. */
final class NewtonStepper implements Stepper {
    private static final int MAX_SUBSTEPS = 12;

    private final OdeWorld world;
    private final Scale scale;
    private final NarrowPhase narrowPhase = new NarrowPhase();
    private final NewtonSolver solver = new NewtonSolver();
    private List<Pair> pairs = new ArrayList<>();

    /** No point has moved farther since the pairs were listed. */
    private double travelled = Double.POSITIVE_INFINITY;

    private double lastSeconds;

    NewtonStepper(OdeWorld world, Scale scale) {
        this.world = world;
        this.scale = scale;
    }

    @Override
    public int substeps() {
        return Math.max(1, Math.min(MAX_SUBSTEPS, (int)
                Math.ceil(world.topSpeed() * Simulation.STEP_SECONDS / scale.maxTravel())));
    }

    @Override
    public void advance(Vec3 gravity, double seconds) {
        // A block that is struck in this step can become as fast as the fastest.
        double margin = scale.thickness() / 300 + seconds * (gravity.length() * seconds + 2 * world.topSpeed());
        findContacts(margin, seconds);
        // Velocities belong to the middle of a step (leapfrog), which makes steady acceleration exact.
        double kick = (lastSeconds + seconds) / 2;
        lastSeconds = seconds;
        for (Island island : Island.find(world.moving, pairs)) {
            solver.solve(island, gravity, scale.gravity(), kick);
        }
        double farthest = 0;
        for (Body body : world.moving) {
            double distance = body.topSpeed() * seconds;
            body.travel += distance;
            farthest = Math.max(farthest, distance);
        }
        travelled += farthest;
        if (farthest > 0) {
            world.integrate(seconds);
        }
    }

    @Override
    public void restart() {
        lastSeconds = 0;
    }

    private void findContacts(double margin, double seconds) {
        if (2 * travelled + margin > 2 * scale.padding()) {
            listPairs();
        }
        for (Pair pair : pairs) {
            pair.refresh(narrowPhase, scale, margin, lastSeconds, seconds);
        }
    }

    private void listPairs() {
        Map<Long, Pair> known = new HashMap<>();
        for (Pair pair : pairs) {
            known.put(key(pair.first, pair.second), pair);
        }
        List<Pair> near = new ArrayList<>();
        world.forNearGeoms((a, b) -> {
            Pair pair = known.get(key(OdeWorld.box(a), OdeWorld.box(b)));
            near.add(pair != null ? pair : new Pair(OdeWorld.box(a), OdeWorld.box(b)));
        });
        // The order of sums decides the last bit, so it must not depend on the broad phase's history.
        near.sort(Comparator.comparingLong(pair -> key(pair.first, pair.second)));
        pairs = near;
        travelled = 0;
    }

    private static long key(Box first, Box second) {
        return first.index * 1_000_003L + second.index;
    }

    @Override
    public List<Contact> contacts() {
        List<Contact> contacts = new ArrayList<>();
        for (Pair pair : pairs) {
            for (int i = 0; i < pair.count; i++) {
                ContactPoint p = pair.points[i];
                Vec3 friction = pair.tangent1.times(p.friction1).plus(pair.tangent2.times(p.friction2));
                contacts.add(new Contact(
                        pair.first.body.index,
                        pair.second.body.index,
                        new Vec3(p.x, p.y, p.z),
                        pair.normal,
                        -p.depth,
                        p.normal * Units.NEWTONS,
                        friction.times(Units.NEWTONS)));
            }
        }
        return contacts;
    }

    @Override
    public Runnable remember() {
        List<Pair> oldPairs = pairs.stream().map(Pair::copy).toList();
        double[] travels =
                world.moving.stream().mapToDouble(body -> body.travel).toArray();
        double oldSeconds = lastSeconds, oldTravelled = travelled;
        return () -> {
            pairs = oldPairs.stream().map(Pair::copy).toList();
            for (int i = 0; i < travels.length; i++) {
                world.moving.get(i).travel = travels[i];
            }
            lastSeconds = oldSeconds;
            travelled = oldTravelled;
        };
    }
}
