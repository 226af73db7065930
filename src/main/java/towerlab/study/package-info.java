/** Measurements over many runs: benchmarks, and experiments that vary one setting. */
@NullMarked
package towerlab.study;

import org.jspecify.annotations.NullMarked;
