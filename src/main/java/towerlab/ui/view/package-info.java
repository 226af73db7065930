/** The 3D view that every place shares. It draws in the table's coordinates. */
@NullMarked
package towerlab.ui.view;

import org.jspecify.annotations.NullMarked;
