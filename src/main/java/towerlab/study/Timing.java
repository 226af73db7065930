package towerlab.study;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import towerlab.physics.Simulation;

/**
 * How fast a workload ran, with sleeping off. It counts the thread's own processor time, which other programs disturb less
 * than they do the clock.
 *
 * @param slowestSecond the speed of the worst simulated second, in times real time
 */
public record Timing(double timesRealTime, double slowestSecond) {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** Runs for the JVM to compile come first, for this long. */
    private static final long WARM_UP_NANOS = 3_000_000_000L;

    /** A run is repeated for this long, and the median counts. */
    private static final long MEASURE_NANOS = 6_000_000_000L;

    public static Timing of(Workload work, Simulation.Solver solver) {
        for (long began = THREADS.getCurrentThreadCpuTime();
                THREADS.getCurrentThreadCpuTime() - began < WARM_UP_NANOS; ) {
            new Simulation(work.scene(), solver, false).run(Math.min(3, work.seconds()));
        }
        List<Timing> runs = new ArrayList<>();
        long began = THREADS.getCurrentThreadCpuTime();
        do {
            runs.add(once(work, solver));
        } while (THREADS.getCurrentThreadCpuTime() - began < MEASURE_NANOS);
        runs.sort(Comparator.comparingDouble(Timing::timesRealTime));
        return runs.get(runs.size() / 2);
    }

    private static Timing once(Workload work, Simulation.Solver solver) {
        Simulation simulation = new Simulation(work.scene(), solver, false);
        double total = 0, worst = 0;
        for (int second = 0; second < work.seconds(); second++) {
            long began = THREADS.getCurrentThreadCpuTime();
            simulation.run(1);
            double cost = (THREADS.getCurrentThreadCpuTime() - began) / 1e9;
            total += cost;
            worst = Math.max(worst, cost);
        }
        return new Timing(work.seconds() / total, 1 / worst);
    }
}
