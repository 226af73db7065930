/** The panel that runs experiments. */
@NullMarked
package towerlab.ui.study;

import org.jspecify.annotations.NullMarked;
