/** The command line. */
@NullMarked
package towerlab.cli;

import org.jspecify.annotations.NullMarked;
