package towerlab.study;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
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

    public static Timing of(Workload work, Simulation.Solver solver) {
        for (long began = THREADS.getCurrentThreadCpuTime();
                THREADS.getCurrentThreadCpuTime() - began < WARM_UP_NANOS; ) {
            new Simulation(work.scene(), solver, false).run(Math.min(3, work.seconds()));
        }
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
