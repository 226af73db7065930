/** Drawing a piece that is no box. */
@NullMarked
package towerlab.ui.shape;

import org.jspecify.annotations.NullMarked;
