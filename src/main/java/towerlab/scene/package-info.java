/** Immutable descriptions of what stands on the table. Units: mm, g, s; z is up and the table's top is z = 0. */
@NullMarked
package towerlab.scene;

import org.jspecify.annotations.NullMarked;
