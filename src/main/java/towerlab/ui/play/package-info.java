/** The Play place. */
@NullMarked
package towerlab.ui.play;

import org.jspecify.annotations.NullMarked;
